/** The list of every puzzle. */
import { z } from 'zod';
import { described } from '../design/fields';
import { family, type RecordType } from '../records/record-type';
import { buzzWire, buzzWireSchema } from './buzz-wire';
import { code } from './code/kind';
import { codeSchema } from './code/schema';
import { journey, journeySchema } from './journey';
import { knock, knockSchema } from './knock';
import { lightsOut } from './lights-out/kind';
import { lightsOutSchema } from './lights-out/schema';
import { memory } from './memory/kind';
import { levelCount } from './memory/levels';
import { memorySchema } from './memory/schema';
import { morseEntry, morseEntrySchema } from './morse-entry';
import { pattern } from './pattern/kind';
import { patternSchema } from './pattern/schema';
import type { PuzzleKind } from './puzzle-kind';
import { quiz, quizSchema } from './quiz';
import { reaction, reactionSchema } from './reaction';
import { wires } from './wires/kind';
import { wiresSchema } from './wires/schema';

export const stageSchema = described(
  z.discriminatedUnion('puzzle', [
    memorySchema,
    lightsOutSchema,
    wiresSchema,
    codeSchema,
    patternSchema,
    quizSchema,
    knockSchema,
    morseEntrySchema,
    reactionSchema,
    buzzWireSchema,
    journeySchema,
  ]),
  'Stage',
  '',
);

export type Stage = z.output<typeof stageSchema>;

const KINDS: { [S in Stage as S['puzzle']]: PuzzleKind<S> } = {
  memory,
  lightsOut,
  wires,
  code,
  pattern,
  quiz,
  knock,
  morseEntry,
  reaction,
  buzzWire,
  journey,
};

export const kindOfStage = (stage: Stage): PuzzleKind<Stage> => KINDS[stage.puzzle];

export const puzzleFamily = family('Puzzle', 'puzzle', () =>
  Object.fromEntries(Object.entries(KINDS).map(([name, kind]): [string, RecordType] => [name, kind.record])),
);

/** The first that never ends, or -1. */
export const endlessStageOf = (stages: readonly Stage[]): number =>
  stages.findIndex((stage) => stage.puzzle === 'memory' && levelCount(stage) === Infinity);
