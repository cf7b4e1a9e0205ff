import { describe, expect, test } from 'vitest';
import { compile } from '../../../src-core/compile';
import { applyEdits } from '../../../src-core/design/edit-text';
import { designShape } from '../../../src-core/design/schema';
import { Finder } from '../../../src-core/players/finder';
import { watchLevel } from '../../../src-core/puzzles/memory/player';
import { moveItem, placeForNewStep } from '../../../src-core/studio/cues/cue-steps';
import { stockPatterns, stockTunes } from '../../../src-core/studio/cues/stock-steps';
import { timelineOf } from '../../../src-core/studio/cues/timeline';
import {
  applyPreset,
  perfectGameMs,
  presetOf,
  PRESS_MS,
} from '../../../src-core/studio/editing/level-presets';
import { BLANK_BOX, describeExamples } from '../../../src-core/studio/gallery';
import { benchOf, built, example, EXAMPLE_NAMES, exampleText, problemsOf, tap } from '../../support/boxes';

test('every field that a form shows has a title, a line of help, and the unit that its name says', () => {
  const UNITS = { Ms: 'ms', Hz: 'Hz', Deg: '°', Percent: '%', Mm: 'mm', Wpm: 'wpm' };
  const seen = new Set();
  const faults = [];
  const visit = (shape, place) => {
    if (seen.has(shape)) return;
    seen.add(shape);
    if (shape.item) visit(shape.item, place);
    for (const [tag, variant] of Object.entries(shape.variants ?? {})) visit(variant, `${place}.${tag}`);
    for (const [name, field] of Object.entries(shape.fields ?? {}).filter(([, { isHidden }]) => !isHidden)) {
      const unit = UNITS[/(Ms|Hz|Deg|Percent|Mm|Wpm)$/.exec(name.replace(/^ms$/, 'Ms'))?.[1]];
      if (!field.title || !field.help || (unit && (field.item ?? field).unit !== unit))
        faults.push(`${place}.${name}`);
      visit(field, `${place}.${name}`);
    }
  };
  visit(designShape, '');
  expect(faults).toEqual([]);
  expect(seen.size).toBeGreaterThan(150);
});

describe('the gallery', () => {
  const examples = describeExamples(EXAMPLE_NAMES.map(exampleText));
  const named = (name) => examples.find(({ design }) => design.name === name);

  test('describes every example from its file', () => {
    expect(examples.filter(({ about }) => about !== '')).toHaveLength(EXAMPLE_NAMES.length);
    const names = ['Beat par', 'Four-button memory', 'Seven boards'];
    expect(names.map((name) => named(name).difficulty)).toEqual(['Easy', 'Medium', 'Hard']);
    expect(named('Four-button memory').parts.map(({ count, title }) => `${count} ${title}`)).toEqual([
      '1 Arduino Uno',
      '4 Button',
      '5 LED',
      '1 Speaker',
      '1 Servo lock',
    ]);
    expect(named('Seven boards').parts[0]).toEqual({ title: 'Arduino Uno', count: 7 });
  });

  test('has a blank box with no problem', () => expect(compile(BLANK_BOX).problems).toEqual([]));
});

describe('levels', () => {
  const withPreset = (text, preset) =>
    compile(applyEdits(text, applyPreset(compile(text).design.stages[0], ['stages', 0], preset)));

  test.each(['simon', 'rgb-memory'])('of %s take each preset, and a harder one is a longer game', (name) => {
    expect(presetOf(built(example(name)).design.stages[0])).toBeUndefined();
    const times = ['Easy', 'Normal', 'Hard'].map((preset) => {
      const { design, problems } = withPreset(exampleText(name), preset);
      expect([problems, presetOf(design.stages[0])]).toEqual([[], preset]);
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
        bench.run(PRESS_MS - 60);
        tap(bench, key, 60, 0);
      }
    }
    expect(bench.runUntil(() => bench.lamp('ready').level > 0, 2000)).toBe(true);
    expect(Math.abs(bench.ms - perfectGameMs(stage))).toBeLessThan(200);
  });
});

describe('cues', () => {
  const [pause, press] = [
    { do: 'wait', ms: 100 },
    { do: 'wait', until: 'press' },
  ];

  test('take a new step before a closing wait for a key, or an endless repeat', () => {
    const endless = { do: 'repeat', times: 'forever', steps: [pause] };
    const cues = [[], [pause], [pause, press], [press, pause], [pause, press, endless], [null]];
    expect(cues.map(placeForNewStep)).toEqual([0, 1, 1, 2, 1, 1]);
  });

  test('move a step either way', () => {
    const moved = (from, to) =>
      JSON.parse(applyEdits('{ "stages": [0, 1, 2, 3] }', moveItem(['stages'], from, to))).stages;
    expect([moved(0, 2), moved(3, 1), moved(1, 1)]).toEqual([
      [1, 2, 0, 3],
      [0, 3, 1, 2],
      [0, 1, 2, 3],
    ]);
  });

  test('are laid out in time, also around a mistake and a wait with no end', () => {
    const flash = { do: 'show', lamps: ['a'], ms: 100, gapMs: 50 };
    const blocks = timelineOf([pause, { do: 'dance' }, { do: 'repeat', steps: [flash] }, press, pause]);
    expect(blocks.map(({ startMs, ms }) => [startMs, ms])).toEqual([
      [0, 100],
      [100, 0],
      [100, 300],
      [400, Infinity],
      [Infinity, 100],
    ]);
    expect(blocks[2].beats.map(({ startMs, endMs }) => [startMs, endMs])).toEqual([
      [0, 100],
      [150, 250],
    ]);
    const huge = [1, 2, 3].reduce((step) => ({ do: 'repeat', times: 10_000, steps: [step] }), flash);
    expect(timelineOf([huge])[0].beats.length).toBeLessThanOrEqual(300);
  });

  test.each(['simon', 'rgb-memory', 'wire-cut', 'ring-31'])(
    'of %s take every stock step that is offered',
    (name) => {
      const file = example(name);
      const stock = [...stockPatterns(file), ...(name === 'simon' ? stockTunes() : [])];
      expect(stock.length).toBeGreaterThan(2);
      expect(JSON.stringify(stock)).not.toContain('alarm');
      for (const { step } of stock)
        expect(problemsOf({ ...file, cues: { ...file.cues, powerOn: [step] } })).toEqual([]);
    },
  );
});
