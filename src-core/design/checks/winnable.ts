/** Stages that are sound in themselves, but that their parts or the rest of the box would make impossible. */
import type { Path } from '../../base/path';
import { sum } from '../../base/sum';
import { quote } from '../../base/wording';
import { feelsKnocks, isSensor, lookOf, namesFor } from '../../catalog/parts/roles';
import { kindOfStage, type Stage } from '../../catalog/puzzles/list';
import { error, type Problem, setTo } from '../../model/schema/problem';
import type { Design } from '../schema/design';

/** Nobody can hit the moment at which a finish begins to count more closely than this. */
const FINISHING_MS = 1000;

export function checkWinnable(design: Design): Problem[] {
  const checks = [checkHeldKeys, checkDial, checkSleep, checkProgressLamps, checkSpots];
  return [
    ...design.stages.flatMap((stage, index) =>
      checks.flatMap((check) => check(design, stage, ['stages', index])),
    ),
    ...checkTotalTime(design),
  ];
}

function heldKeysOf(stage: Stage): { key: string; place: Path }[] {
  if (stage.puzzle === 'morseEntry') return [{ key: stage.key, place: ['key'] }];
  if (stage.puzzle !== 'pattern') return [];
  return stage.keys.flatMap(({ key, on }, index) => (on ? { key, place: ['keys', index, 'key'] } : []));
}

function checkHeldKeys({ parts }: Design, stage: Stage, path: Path): Problem[] {
  return heldKeysOf(stage)
    .filter(({ key }) => feelsKnocks(parts, key))
    .map(({ key, place }) =>
      error(
        [...path, ...place],
        `${quote(key)} feels only knocks, and this key must be held. Use a button or a switch.`,
      ),
    );
}

function checkDial({ parts }: Design, stage: Stage, path: Path): Problem[] {
  if (stage.puzzle !== 'code' || stage.dial === undefined) return [];
  if (!isSensor(parts, stage.dial)) return [];
  const message = `${quote(stage.dial)} is a sensor, and the box takes a code only from what a hand turns. Use a knob or a rotary encoder.`;
  return [error([...path, 'dial'], message)];
}

/** A steady hand touches nothing between the posts, so the box takes itself to be alone. */
function checkSleep({ sleepAfterMs }: Design, stage: Stage, path: Path): Problem[] {
  if (stage.puzzle !== 'buzzWire' || sleepAfterMs === 'never' || stage.leastMs + FINISHING_MS <= sleepAfterMs)
    return [];
  const message = `The box falls asleep after ${sleepAfterMs} ms without a touch, which leaves no time to finish. Shorten this, or let the box stay awake longer.`;
  const longerMs = 4 * stage.leastMs;
  return [
    error([...path, 'leastMs'], message, setTo(`Sleep after ${longerMs} ms`, ['sleepAfterMs'], longerMs)),
  ];
}

/** The lamps that a finder must watch, since no tone tells the same. */
function watchedLampsOf(stage: Stage): { lamp: string; color?: string }[] {
  if (stage.puzzle === 'lightsOut') return stage.cells.map(({ lamp }) => ({ lamp, color: stage.color }));
  const signals =
    stage.puzzle === 'memory' ? stage.signals : stage.puzzle === 'reaction' ? stage.targets : [];
  return signals.flatMap(({ lamp, color, toneHz }) => (lamp !== undefined && !toneHz ? { lamp, color } : []));
}

function checkProgressLamps({ parts, stages, stageOrder }: Design, stage: Stage, path: Path): Problem[] {
  const { progressLamp } = stage;
  const isHiddenIn = (other: Stage): boolean =>
    watchedLampsOf(other).some(
      ({ lamp, color }) =>
        lamp === progressLamp && String(lookOf(parts, lamp, color)) === String(lookOf(parts, lamp)),
    );
  const canFollow = (index: number): boolean =>
    stageOrder === 'anyOrder' ? stages[index] !== stage : index > stages.indexOf(stage);
  const hidden = stages.findIndex((other, index) => canFollow(index) && isHiddenIn(other));
  if (hidden < 0) return [];
  const place = [...path, 'progressLamp'];
  const message = `This lamp stays lit once the stage is solved, so stage ${hidden + 1} could show nothing on it. Choose another.`;
  return [error(place, message, setTo('Remove it', place, undefined))];
}

/** A matrix shows its spots only while it has no text. */
function checkSpots({ parts }: Design, stage: Stage, path: Path): Problem[] {
  if (stage.puzzle !== 'lightsOut' || !stage.text || stage.lampsAsCapitals) return [];
  const screen = stage.screen ?? namesFor(parts, 'screen')[0] ?? '';
  if (!stage.cells.some(({ lamp }) => lamp.startsWith(`${screen}.spot`))) return [];
  const place = [...path, 'text'];
  const message = `This text would cover the spots of ${quote(screen)}, which are the puzzle's lamps. Remove it, or use another screen.`;
  return [error(place, message, setTo('Remove the text', place, undefined))];
}

/** A single stage that is too long for the limit has a problem of its own. */
function checkTotalTime({ stages, timeLimit }: Design): Problem[] {
  const times = stages.map((stage) => kindOfStage(stage).leastMs?.(stage) ?? 0);
  const totalMs = sum(times);
  if (!timeLimit || timeLimit.ms > totalMs || times.some((ms) => timeLimit.ms <= ms)) return [];
  const message = `Together the stages take over ${totalMs} ms, so nobody could solve them in time. Allow more.`;
  return [error(['timeLimit', 'ms'], message)];
}
