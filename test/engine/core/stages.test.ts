import { describe, expect, test } from 'vitest';
import { Finder } from '../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../src-core/run/finder/start-box';
import { benchAfter, benchOf, tap } from '../../support/boxes';
import { buttons, OPEN } from '../../support/pieces';
import { isOpen, opensWithin } from '../../support/probes';
import { winBox, winStages } from '../../support/win-box';

const cell = (n) => ({ key: `panel.key${n}`, lamp: `panel.led${n}` });
const PROGRESS = ['panel.led6', 'panel.led7', 'panel.led8'];

function begin(stageOrder, prepare = (bench) => void bench) {
  const bench = benchOf({
    parts: {
      panel: { type: 'tm1638', dataPin: 'D2', clockPin: 'D3', strobePin: 'D4' },
      red: { type: 'wire', pin: 'D5' },
      toggle: { type: 'switch', pin: 'D6' },
      coil: { type: 'solenoid', pin: 'D7' },
      warning: { type: 'led', pin: 'D8' },
      ...buttons({ a: 'D9', b: 'D10' }),
      light: { type: 'rgbLed', redPin: 'A0', greenPin: 'A1', bluePin: 'A2', wiredTo: 'supply' },
    },
    stageOrder,
    stages: [
      {
        puzzle: 'memory',
        signals: [
          { key: 'a', lamp: 'light', color: 'cyan' },
          { key: 'b', lamp: 'light', color: 'orange' },
        ],
        levels: [{ length: 4, showMs: 100, gapMs: 50 }],
      },
      { puzzle: 'lightsOut', cells: [1, 2, 3, 4, 5].map(cell) },
      {
        puzzle: 'wires',
        order: [{ key: 'red' }, { key: 'toggle' }],
        cues: { notReady: [{ do: 'show', lamps: ['warning'], ms: 1000 }] },
      },
    ].map((stage, index) => ({ ...stage, progressLamp: PROGRESS[index] })),
    cues: {
      reward: [
        { do: 'open', lock: 'coil' },
        { do: 'wait', ms: 1000 },
      ],
    },
  });
  bench.key('toggle').set(true);
  prepare(bench);
  const finder = new Finder(bench);
  awaitPowerOn(finder);
  const win = (index) => {
    winStages(finder, [bench.design.stages[index]]);
    bench.run(250);
    return (
      PROGRESS.map((lamp) => Number(bench.lamp(lamp).level > 0)).join('') +
      (bench.part('coil').lock.isOpen ? ' open' : '')
    );
  };
  return { bench, win };
}

test('three kinds of stage in order each light their lamp, and the last opens the lock', () => {
  expect([0, 1, 2].map(begin('inOrder').win)).toEqual(['100', '110', '111 open']);
});

describe('in any order', () => {
  test.each([
    [
      [2, 0, 1],
      ['001', '101', '111 open'],
    ],
    [
      [1, 2, 0],
      ['010', '011', '111 open'],
    ],
  ])('%o wins', (order, seen) => {
    expect(order.map(begin('anyOrder').win)).toEqual(seen);
  });

  test('a stage that is solved cannot be played again in place of another', () => {
    const { bench, win } = begin('anyOrder');
    win(1);
    tap(bench, 'panel.key1', 60, 300);
    expect([1, 2, 3, 4, 5].map((n) => bench.lamp(cell(n).lamp).level)).toEqual([0, 0, 0, 0, 0]);
    expect(win(0)).toBe('110');
  });

  test('a failure takes all progress away', () => {
    const { bench, win } = begin('anyOrder');
    win(1);
    bench.key('toggle').set(false);
    bench.run(1200);
    expect(bench.lamp(PROGRESS[1]).level).toBe(0);
  });

  test('wires that were left parted win nothing, and ask to be put back', () => {
    const { bench, win } = begin('anyOrder', (fresh) => fresh.key('red').set(false));
    bench.run(100);
    bench.key('toggle').set(false);
    bench.run(600);
    expect([0, 1].map(win)).toEqual(['100', '110']);
    expect(bench.lamp('warning').level).toBe(1);

    for (const key of ['red', 'toggle']) bench.key(key).set(true);
    bench.run(600);
    expect([bench.lamp('warning').level, win(2)]).toEqual([0, '111 open']);
  });
});

test('the key that chooses a random code is no part of the entry, since nobody can know it yet', () => {
  const bench = benchAfter(100, {
    parts: {
      ...buttons({ a: 'D2', b: 'D3' }),
      lamp: { type: 'led', pin: 'D4' },
      latch: { type: 'solenoid', pin: 'D5' },
    },
    stageOrder: 'anyOrder',
    stages: [
      {
        puzzle: 'code',
        keys: ['a', 'b'],
        randomLength: 1,
        cues: { background: [{ do: 'morse', text: '{code}', lamps: ['lamp'], dotMs: 100 }] },
      },
    ],
    cues: { reward: [OPEN] },
  });
  tap(bench, 'a', 20, 60);
  // Taken as an entry, it would have won or failed by now, and either ends the clue.
  expect([bench.lamp('lamp').level, isOpen(bench)]).toEqual([1, false]);

  bench.chip.reset('power');
  winBox(new Finder(bench));
  expect(opensWithin(bench, 300)).toBe(true);
});
