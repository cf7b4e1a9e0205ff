/** The list of every puzzle. */
import { z } from 'zod';
import type { PuzzleKind } from '../../model/kinds/puzzle-kind';
import { family, type RecordType } from '../../model/records/record-type';
import { described } from '../../model/schema/fields';
import { buzzWire } from './buzz-wire/buzz-wire';
import { buzzWireSchema } from './buzz-wire/schema';
import { code } from './code/code';
import { codeSchema } from './code/schema';
import { journey, journeySchema } from './journey/journey';
import { knock, knockSchema } from './knock/knock';
import { lightsOut } from './lights-out/lights-out';
import { lightsOutSchema } from './lights-out/schema';
import { levelCount } from './memory/levels';
import { memory } from './memory/memory';
import { memorySchema } from './memory/schema';
import { morseEntry, morseEntrySchema } from './morse-entry/morse-entry';
import { pattern } from './pattern/pattern';
import { patternSchema } from './pattern/schema';
import { quiz, quizSchema } from './quiz/quiz';
import { reaction, reactionSchema } from './reaction/reaction';
import { wiresSchema } from './wires/schema';
import { wires } from './wires/wires';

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
