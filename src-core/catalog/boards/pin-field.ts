import { z } from 'zod';
import { described } from '../../model/schema/fields';
import { ALL_PINS } from './list';

export function pin(title = 'Pin', help = 'The pin of the board that it is wired to.'): z.ZodType<string> {
  return described(z.enum(ALL_PINS), title, help, { widget: 'pin' });
}
