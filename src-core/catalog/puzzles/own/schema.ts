import type { z } from 'zod';
import { cuesOfStage, schemaOfStage } from '../shared/stage';

export const ownSchema = schemaOfStage(
  'own',
  'Your own rules',
  'A puzzle of your own, made of counters and rules.',
  {
    cues: cuesOfStage({}),
  },
);

export type OwnStage = z.output<typeof ownSchema>;
