/** Ready-made levels for the memory puzzle, and how long a game of them takes. */
import type { Path } from '../../../base/path';
import { sum } from '../../../base/sum';
import type { Step } from '../../../model/cues/step';
import type { Edit } from '../../../model/schema/problem';
import { stepMs } from '../../steps/length';
import { levelCount, levelsOf } from './levels';
import type { MemoryStage } from './schema';

type Rule = NonNullable<MemoryStage['rule']>;

const ramp = (rounds: number, firstLength: number, showMs: number, gapMs: number, stepMs: number): Rule => ({
  rounds,
  firstLength,
  lengthStep: 1,
  showMs,
  showStepMs: stepMs,
  leastShowMs: 150,
  gapMs,
  gapStepMs: stepMs,
  leastGapMs: 100,
});

export const PRESETS = {
  Easy: ramp(3, 2, 700, 400, 0),
  Normal: ramp(5, 3, 500, 300, 25),
  Hard: ramp(7, 5, 325, 200, 25),
};
export type Preset = keyof typeof PRESETS;

/** The pace of a finder who knows the answer. */
export const USUAL_PRESS_MS = 500;

/** A stage keeps its table or its rule, and a level is never longer than a fixed sequence. */
function withPreset(stage: MemoryStage, preset: Preset): MemoryStage {
  const { firstLength, rounds } = PRESETS[preset];
  const longest = (stage.sequence === 'fixed' && stage.fixedKeys.length) || Infinity;
  const first = Math.min(firstLength, longest);
  const rule = {
    ...PRESETS[preset],
    firstLength: first,
    rounds: Math.min(Number(rounds), longest - first + 1),
  };
  return stage.rule ? { ...stage, rule } : { ...stage, levels: levelsOf({ ...stage, rule }) };
}

/** Value by value, which keeps the file's layout and comments. */
export function applyPreset(stage: MemoryStage, path: Path, preset: Preset): Edit[] {
  const { rule, levels } = withPreset(stage, preset);
  if (rule) return Object.entries(rule).map(([name, value]) => ({ path: [...path, 'rule', name], value }));
  const at = (index: number): Path => [...path, 'levels', index];
  return [
    ...levels.map((level, index) =>
      index < stage.levels.length ? { path: at(index), value: level } : { path: at(index), insert: level },
    ),
    ...stage.levels.slice(levels.length).map(() => ({ path: at(levels.length), value: undefined })),
  ];
}

export function presetOf(stage: MemoryStage): Preset | undefined {
  const played = (each: MemoryStage): string =>
    levelsOf(each, 100)
      .map(({ length, showMs, gapMs }) => [length, showMs, gapMs])
      .join(' ');
  return (Object.keys(PRESETS) as Preset[]).find(
    (preset) => played(withPreset(stage, preset)) === played(stage),
  );
}

/** From the intro to the last echo, with a press every `USUAL_PRESS_MS`. `Infinity` for an endless game. */
export function perfectGameMs(stage: MemoryStage): number {
  if (levelCount(stage) === Infinity) return Infinity;
  const cueMs = (steps: Step[]): number =>
    sum(steps.map(stepMs).map((ms) => (Number.isFinite(ms) ? ms : USUAL_PRESS_MS)));
  const levels = levelsOf(stage);
  return levels.reduce(
    (sum, { length, showMs, gapMs }) => sum + length * (showMs + gapMs + USUAL_PRESS_MS) + stage.echoMs,
    cueMs(stage.cues.intro) + Math.max(0, levels.length - 1) * cueMs(stage.cues.levelWon),
  );
}
