import type { Answer, GameInPlay } from '../../../model/solving/answer';
import type { CodeStage } from './schema';
import { movesOf, spelled } from './symbols';

/** `Counters` in core/progress.h ends with the entry and the code, each a C string in this many bytes. */
const TEXT_BYTES = 25;

function textIn(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes).split('\0')[0] ?? '';
}

/** The code is the engine's, since it may be random or taught. */
export const codeInPlay = (variable: GameInPlay['variable']): string =>
  textIn(variable('counters').subarray(-TEXT_BYTES));

export function answerToCode(stage: CodeStage, { variable }: GameInPlay): Answer {
  const entry = textIn(variable('counters').subarray(-2 * TEXT_BYTES, -TEXT_BYTES));
  const code = codeInPlay(variable);
  const { dial, dialKey, enterKey, clearKey, rolling } = stage;
  const stepsFor = (text: string): string[] => [
    ...movesOf(stage, text).map((move) => spelled([move])),
    ...(enterKey === undefined ? [] : [enterKey]),
  ];
  const how =
    dial === undefined
      ? 'Enter:'
      : `Turn ${dial} to each, and ${dialKey ? `press ${dialKey}` : 'let it rest'}:`;

  // Symbols from before the stage's turn may be left out of the entry.
  const [earlyCount = 0] = variable('earlyCount', 'puzzles/code');
  const moves = movesOf(stage, entry);
  const begun = Array.from({ length: earlyCount + 1 }, (_, count) => spelled(moves.slice(count))).find(
    (rest) => code.startsWith(rest),
  );
  if (begun !== undefined) return { how, steps: stepsFor(code.slice(begun.length)) };
  if (rolling) return { how, steps: stepsFor(code) };
  if (clearKey !== undefined) return { how, steps: [clearKey, ...stepsFor(code)] };
  return { how: 'Finish this entry first. The code is:', steps: stepsFor(code) };
}
