/** Lamps that are only ever on or off, and give no light. */
import type { Chip } from '../../../model/chip/chip';
import type { PartKind } from '../../../model/kinds/part-kind';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import type { LampView } from '../../../model/simulation/part-model';
import { wiredToField } from './fields';

export const output = {
  ends: () => [{ role: 'lamp' }],
  record: record('Output', 'A buzzer or relay, which is on where a lamp would be lit.', {
    lamp: fields.ownRole('lamp'),
    pin: fields.pin('the pin that drives it'),
    wiredTo: wiredToField,
  }),
} satisfies Partial<PartKind>;

export function lampOnPin(part: { pin: string; wiredTo: string }, chip: Chip): () => LampView {
  const pin = chip.pin(part.pin);
  return () => ({ level: Number(pin.output === (part.wiredTo === 'ground' ? 'high' : 'low')) });
}
