import { describe, expect, test } from 'vitest';
import {
  applyPreset,
  perfectGameMs,
  presetOf,
  USUAL_PRESS_MS,
} from '../../../../src-core/catalog/puzzles/memory/level-presets';
import { watchLevel } from '../../../../src-core/catalog/puzzles/memory/player';
import { applyEdits } from '../../../../src-core/design/file/edit-text';
import { compile } from '../../../../src-core/run/compile';
import { Finder } from '../../../../src-core/run/finder/finder';
import { benchOf, built, example, exampleText, tap } from '../../../support/boxes';

describe('levels', () => {
  const withPreset = (text, preset) =>
    compile(applyEdits(text, applyPreset(compile(text).design.stages[0], ['stages', 0], preset)));

  test.each(['simon', 'rgb-memory'])('of %s take each preset, and a harder one is a longer game', (name) => {
    expect(presetOf(built(example(name)).design.stages[0])).toBeUndefined();
    const times = ['Easy', 'Normal', 'Hard'].map((preset) => {
      const { design, problems } = withPreset(exampleText(name), preset);
      // An endless game has no reward, and needs one once it has a last level.
      const others = problems.filter(({ path }) => path.at(-1) !== 'reward');
      expect([others, presetOf(design.stages[0])]).toEqual([[], preset]);
      return perfectGameMs(design.stages[0]);
    });
    expect(times[0] < times[1] && times[1] < times[2]).toBe(true);
  });

  test('of a preset stay within a fixed sequence', () => {
    const file = example('simon', ({ stages: [stage] }) =>
      Object.assign(stage, { sequence: 'fixed', fixedKeys: ['top', 'left', 'top', 'right'] }),
    );
    const { design, problems } = withPreset(JSON.stringify(file), 'Normal');
    expect([design.stages[0].levels.map(({ length }) => length), problems]).toEqual([[3, 4], []]);
  });

  test('take the engine as long as the studio says', () => {
    const bench = benchOf(
      example('simon', (file) => {
        file.stages[0].levels = [{ length: 2 }, { length: 3, showMs: 200 }];
        file.cues = {
          reward: [
            { do: 'show', lamps: ['ready'], ms: 500 },
            { do: 'open', lock: 'latch' },
          ],
        };
        file.stages[0].cues.yourTurn = [];
        delete file.startKey;
      }),
    );
    const [stage] = bench.design.stages;
    for (const level of stage.levels) {
      bench.run(level === stage.levels[0] ? 1900 : 900);
      for (const { key } of watchLevel(stage, level, new Finder(bench))) {
        bench.run(USUAL_PRESS_MS - 60);
        tap(bench, key, 60, 0);
      }
    }
    expect(bench.runUntil(() => bench.lamp('ready').level > 0, 2000)).toBe(true);
    expect(Math.abs(bench.ms - perfectGameMs(stage))).toBeLessThan(200);
  });
});
