/** The list of every puzzle. */
import { z } from 'zod';
import { described } from '../design/fields';
import { family, type RecordType } from '../records/record-type';
import { lightsOut } from './lights-out/kind';
import { lightsOutSchema } from './lights-out/schema';
import { memory } from './memory/kind';
import { memorySchema } from './memory/schema';
import type { PuzzleKind } from './puzzle-kind';
import { wires } from './wires/kind';
import { wiresSchema } from './wires/schema';

export const stageSchema = described(
  z.discriminatedUnion('puzzle', [memorySchema, lightsOutSchema, wiresSchema]),
  'Stage',
  '',
);

export type Stage = z.output<typeof stageSchema>;

const KINDS: { [S in Stage as S['puzzle']]: PuzzleKind<S> } = { memory, lightsOut, wires };

export const kindOfStage = (stage: Stage): PuzzleKind<Stage> => KINDS[stage.puzzle];

export const puzzleFamily = family('Puzzle', 'puzzle', () =>
  Object.fromEntries(Object.entries(KINDS).map(([name, kind]): [string, RecordType] => [name, kind.record])),
);
