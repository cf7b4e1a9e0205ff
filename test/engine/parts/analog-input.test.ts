import { expect, test } from 'vitest';
import { benchAfter, benchOf, tap } from '../../support/boxes';
import { fallsAsleep, pulsesOn } from '../../support/probes';

const isWon = (bench) => bench.lamp('won').level > 0;

const patternOn = (dial, holdMs) =>
  benchAfter(200, {
    parts: {
      start: { type: 'button', pin: 'D2' },
      eye: { type: 'sensor', pin: 'A0' },
      won: { type: 'led', pin: 'D5' },
    },
    startKey: 'start',
    stages: [{ puzzle: 'pattern', dials: [{ dial: 'eye', ...dial }], holdMs }],
    cues: { reward: [{ do: 'show', lamps: ['won'], ms: 60_000 }] },
    sleepAfterMs: 5000,
  });

function strike(bench, ms, times) {
  for (let spike = 0; spike < times; spike++) {
    bench.troubles.make({ trouble: 'spike', pin: 'A0', ms, to: 'low' });
    bench.run(61.3);
  }
}

test('spikes do not break the hold of a sensor', () => {
  const bench = patternOn({ from: 700 }, 1000);
  tap(bench, 'start');
  bench.dial('eye').set(900);
  strike(bench, 15, 19);
  expect(isWon(bench)).toBe(true);
});

test('a spike as the game begins is not the level that a rise is measured from', () => {
  const bench = patternOn({ measured: 'rise', from: 150 }, 200);
  bench.key('start').set(true);
  bench.run(13);
  strike(bench, 15, 1);
  bench.run(600);
  expect(isWon(bench)).toBe(false);
});

test('nor is the light in which the box fell asleep', () => {
  const bench = patternOn({ measured: 'rise', from: 150 }, 200);
  expect(fallsAsleep(bench, 7000)).toBe(true);
  bench.dial('eye').set(700);
  tap(bench, 'start', 60, 600);
  expect(isWon(bench)).toBe(false);
  bench.dial('eye').set(900);
  expect(bench.runUntil(() => isWon(bench), 400)).toBe(true);
});

test('a sensor that hovers at its threshold at dusk is pressed once, and a torch still works', () => {
  const bench = benchOf({
    parts: { eye: { type: 'sensor', pin: 'A0', onFrom: 700 }, lamp: { type: 'led', pin: 'D5' } },
    startKey: 'eye',
    cues: { reward: [{ do: 'show', lamps: ['lamp'], ms: 10 }] },
    sleepAfterMs: 'never',
  });
  const presses = pulsesOn(bench, 'D5');
  const pressesAfter = (values) => {
    for (const value of values) {
      bench.dial('eye').set(value);
      bench.run(150);
    }
    return presses.length;
  };
  expect(pressesAfter([600, 690, 705, 680, 715, 675, 720, 685, 702, 680])).toBe(1);
  expect(pressesAfter([1000, 680, 800, 680])).toBe(3);
  expect(pressesAfter([400, 705, 400, 705])).toBe(5);
});
