import { describe, expect, test } from 'vitest';
import { buildImage } from '../../../src-core/build/image/build-image';
import { dropGameAfterMs } from '../../../src-core/design/box/left-alone';
import { Probe } from '../../../src-core/run/simulator/probe';
import { benchAfter, built, cutPower, example } from '../../support/boxes';
import { IS_THOROUGH } from '../../support/effort';
import { OPEN } from '../../support/pieces';
import { opensWithin } from '../../support/probes';

const MINUTE_MS = 60_000;
function put(bench, key, isClosed) {
  bench.key(key).set(isClosed);
  bench.run(700);
}

/** The usual run puts the engine's clock forward, where a thorough one waits. */
function leaveAlone(bench, ms) {
  if (IS_THOROUGH) return bench.run(ms);
  const { clock } = new Probe(buildImage(bench.design));
  for (let second = 0; second < ms / 1000; second++) {
    bench.chip.addToVariable(clock, 990);
    bench.run(10);
  }
}

describe('a box that never sleeps', () => {
  const wires = ['white', 'green', 'red', 'yellow', 'black'];

  test('does not open at the wire that a quitter left, and gives no hint that was theirs', () => {
    const bench = benchAfter(1000, {
      parts: {
        ...Object.fromEntries(wires.map((name, at) => [name, { type: 'wire', pin: `D${at + 2}` }])),
        hint: { type: 'led', pin: 'D8' },
        latch: { type: 'servo', pin: 'D9' },
      },
      stages: [
        {
          puzzle: 'wires',
          order: wires.map((key) => ({ key })),
          cues: {
            background: [
              { do: 'if', value: 'minutes', atLeast: 2, steps: [{ do: 'show', lamps: ['hint'], ms: 1000 }] },
            ],
          },
        },
      ],
      cues: { reward: [OPEN] },
      sleepAfterMs: 'never',
    });
    for (const wire of wires.slice(0, 4)) put(bench, wire, false);
    leaveAlone(bench, 9.5 * MINUTE_MS);
    expect(bench.lamp('hint').level).toBeGreaterThan(0);
    leaveAlone(bench, MINUTE_MS);

    put(bench, 'black', false);
    expect(opensWithin(bench, 3000)).toBe(false);
    for (const wire of wires) put(bench, wire, true);
    expect(bench.lamp('hint').level).toBe(0);
    for (const wire of wires) put(bench, wire, false);
    expect(opensWithin(bench, 3000)).toBe(true);
  });

  const lateHint = { do: 'if', value: 'minutes', atLeast: 20, steps: [{ do: 'wait', ms: 100 }] };
  test.each([
    ['as a rule', () => undefined, 10 * MINUTE_MS],
    ['with a time limit', (file) => (file.timeLimit = { ms: 30 * MINUTE_MS }), 30 * MINUTE_MS],
    ['with a late hint', (file) => file.stages[0].cues.background.push(lateHint), 25 * MINUTE_MS],
  ])('keeps a game for long enough %s', (_, change, ms) => {
    expect(dropGameAfterMs(built(example('wire-cut', change)).design)).toBe(ms);
  });
});

describe('a pattern with a check button', () => {
  function benchWith(keys, startKey) {
    return benchAfter(1000, {
      parts: {
        left: { type: 'switch', pin: 'D2' },
        right: { type: 'switch', pin: 'D3' },
        check: { type: 'button', pin: 'D4' },
        latch: { type: 'solenoid', pin: 'D9' },
      },
      startKey,
      stages: [{ puzzle: 'pattern', keys: [...keys, { key: 'check' }], holdMs: 200 }],
      cues: { reward: [OPEN] },
    });
  }
  function opensAtCheck(bench) {
    bench.key('check').set(true);
    const hasOpened = opensWithin(bench, 1000);
    bench.key('check').set(false);
    bench.run(15_000);
    return hasOpened;
  }

  test('must be undone after a win, and after a power cut', () => {
    const bench = benchWith([{ key: 'left' }, { key: 'right', on: false }]);
    put(bench, 'left', true);
    expect(opensAtCheck(bench)).toBe(true);
    expect(opensAtCheck(bench)).toBe(false);
    cutPower(bench, 1000);
    expect(opensAtCheck(bench)).toBe(false);
    put(bench, 'left', false);
    put(bench, 'left', true);
    expect(opensAtCheck(bench)).toBe(true);
  });

  test('may have its start key among its switches', () => {
    const bench = benchWith([{ key: 'left' }], 'left');
    put(bench, 'left', true);
    expect(opensAtCheck(bench)).toBe(true);
  });

  test('whose switch is only a decoy has nothing to undo', () => {
    const bench = benchWith([{ key: 'right', on: false }]);
    expect([opensAtCheck(bench), opensAtCheck(bench)]).toEqual([true, true]);
  });
});
