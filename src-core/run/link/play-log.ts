/** The play log as a box keeps it. docs/link.md gives its bytes. */
import { numberAt } from '../../base/bytes';
import { namesFor } from '../../catalog/parts/roles';
import type { Design } from '../../design/schema/design';
import { stageTagsOf } from '../../design/schema/ids';
import { FIRST_DIAL_INPUT, MOST_LOSS_PLACES } from '../../model/engine/protocol';

const LOSSES_START = 20;
const LOSS_BYTES = 5;
/** The notes of trouble come last. A log of release 0.1.0 has none. */
const TROUBLE_BYTES = 3;
export const LONGEST_LOG_BYTES = LOSSES_START + MOST_LOSS_PLACES * LOSS_BYTES + TROUBLE_BYTES;

export const isWholeLog = (byteCount: number): boolean =>
  byteCount >= LOSSES_START &&
  byteCount <= LONGEST_LOG_BYTES &&
  [0, TROUBLE_BYTES].includes((byteCount - LOSSES_START) % LOSS_BYTES);

export interface Loss {
  /** From 0. Absent for a stage that the design no longer has, or where the design is not known. */
  stage?: number;
  /** The levels won, or wires parted, before the mistake. 255 stands for that many or more. */
  level: number;
  count: number;
}

export interface StuckInput {
  /** Of the last key or dial that was set aside. Absent where the design is not known. */
  name?: string;
  /** How often any was. */
  times: number;
}

export interface PlayLog {
  /** A press of RESET counts, and so does connecting a computer to a board that resets then. */
  powerUps: number;
  games: number;
  wins: number;
  /** The most levels won, or wires parted, in one stage. */
  bestScore: number;
  /** By stage, then level. */
  losses: Loss[];
  /** Those for which the box had no room left to note the place. */
  otherLosses: number;
  stuck?: StuckInput;
  /** How often the box has started over and over with nobody at it. */
  resetLoops: number;
}

function nameOfInput(input: number, { parts }: Design): string | undefined {
  return input < FIRST_DIAL_INPUT
    ? namesFor(parts, 'key')[input]
    : namesFor(parts, 'dial')[input - FIRST_DIAL_INPUT];
}

export function decodeLog(bytes: Uint8Array, design: Design | undefined): PlayLog {
  const tags = stageTagsOf(design);
  const placeCount = Math.floor((bytes.length - LOSSES_START) / LOSS_BYTES);
  const losses = Array.from({ length: placeCount }, (_, index): Loss => {
    const at = LOSSES_START + index * LOSS_BYTES;
    const stage = tags.indexOf(numberAt(bytes, at, 2));
    return {
      stage: stage < 0 ? undefined : stage,
      level: numberAt(bytes, at + 2, 1),
      count: numberAt(bytes, at + 3, 2),
    };
  });
  const [input = 0, times = 0, resetLoops = 0] = bytes.subarray(LOSSES_START + placeCount * LOSS_BYTES);
  return {
    powerUps: numberAt(bytes, 4, 4),
    games: numberAt(bytes, 8, 4),
    wins: numberAt(bytes, 12, 4),
    bestScore: numberAt(bytes, 16, 2),
    otherLosses: numberAt(bytes, 18, 2),
    stuck: times > 0 ? { name: design && nameOfInput(input, design), times } : undefined,
    resetLoops,
    // A place may have had only the losses of a stuck key, which are taken back.
    losses: losses
      .filter(({ count }) => count > 0)
      .sort((a, b) => (a.stage ?? tags.length) - (b.stage ?? tags.length) || a.level - b.level),
  };
}
