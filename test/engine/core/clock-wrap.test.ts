/** Whatever is being timed as the engine's clock wraps must last just as long as at any other moment. */
import { expect, onTestFinished, test } from 'vitest';
import { PRESS_MS } from '../../../src-core/model/playing/finder';
import { Finder } from '../../../src-core/run/finder/finder';
import { probed, tap } from '../../support/boxes';
import { buttons, leds } from '../../support/pieces';
import { degreesOf, expectTimes, lengthsOf, pulsesOn, TICK_SLACK_MS } from '../../support/probes';
import { winStages } from '../../support/win-box';

/** A press, and two things that the engine then times. */
const SLACK_MS = 3 * TICK_SLACK_MS;

const PARTS = {
  ...buttons({ start: 'D2', a: 'D3', b: 'D4' }),
  ...leds({ lampA: 'D5', lampB: 'D6', good: 'D7', bad: 'D8' }),
};
const show = (lamp, ms = 300) => [{ do: 'show', lamps: [lamp], ms }];
const memory = (more) => ({
  puzzle: 'memory',
  signals: [
    { key: 'a', lamp: 'lampA' },
    { key: 'b', lamp: 'lampB' },
  ],
  sequence: 'fixed',
  fixedKeys: ['a', 'a', 'a'],
  levels: [{ length: 3, showMs: 400, gapMs: 300 }],
  cues: { intro: [], failed: show('bad') },
  ...more,
});
const code = (more) => ({
  puzzle: 'code',
  keys: ['a', 'b'],
  answers: ['1'],
  cues: { failed: show('bad') },
  ...more,
});

/**
 * Runs a box until its clock is `leadMs` short of the wrap, and presses the start key. The clock is read only to
 * find that moment, and to see that it did wrap then. All else is seen from the pins, in ms since the press counted.
 */
function startBeforeWrap(leadMs, { parts, cues, ...file }) {
  const { bench, probe } = probed({
    parts: { ...PARTS, ...parts },
    startKey: 'start',
    sleepAfterMs: 'never',
    cues: { reward: show('good'), ...cues },
    ...file,
  });
  const msToWrap = () => 2 ** 32 - probe.peek('core/clock.cpp', 'now');
  bench.run(100);
  expect(msToWrap()).toBeLessThan(20_000);
  // A sleeping box's clock stands still, and a key of no stage keeps it awake.
  while (msToWrap() > leadMs + 2000) tap(bench, 'b', 60, 940);
  bench.run(msToWrap() - leadMs);

  const around = [];
  for (const ms of [leadMs - 5, leadMs + 5]) bench.chip.after(ms, () => around.push(msToWrap() < 2 ** 31));
  onTestFinished(() => expect(around, 'whether the wrap is still to come').toEqual([true, false]));

  const startedAt = bench.ms + PRESS_MS;
  const watch = (pin) => {
    const pulses = pulsesOn(bench, pin);
    return () => pulses.map(({ at, ms }) => ({ at: at - startedAt, ms }));
  };
  const seen = { lampA: watch('D5'), good: watch('D7'), bad: watch('D8'), lock: watch('D9') };
  tap(bench, 'start', 60, 40);
  return { bench, ...seen, runTo: (ms) => bench.run(startedAt + ms - bench.ms) };
}

const edgesOf = (pulses) => pulses.flatMap(({ at, ms }) => [at, at + ms]);

test.each([
  ['a flash', 900],
  ['a gap', 1250],
  ['the wait for a press', 3000],
])('a memory game keeps its pace and its timeout when the clock wraps in %s', (_, leadMs) => {
  const { lampA, bad, runTo } = startBeforeWrap(leadMs, { stages: [memory({ pressTimeoutMs: 2000 })] });
  runTo(5000);
  expectTimes(edgesOf([...lampA(), ...bad()]), [0, 400, 700, 1100, 1400, 1800, 4100, 4400], SLACK_MS);
});

test.each([
  ['memory', memory(), 2250],
  ['knock', { puzzle: 'knock', key: 'a', gapsMs: [200, 600, 200], tolerancePercent: 5 }, 900],
  ['morseEntry', { puzzle: 'morseEntry', key: 'a', answer: 'R' }, 800],
  [
    'reaction',
    { puzzle: 'reaction', targets: [{ key: 'a', lamp: 'lampA' }], hits: 2, randomPauseMs: 0 },
    620,
  ],
])('a game of %s is won though the clock wraps in the middle of the answer', (_, stage, leadMs) => {
  const { bench, good } = startBeforeWrap(leadMs, { stages: [stage] });
  winStages(new Finder(bench));
  bench.run(500);
  expect(good()).toHaveLength(1);
});

test('a pattern must be held for all of its time', () => {
  const stages = [{ puzzle: 'pattern', keys: [{ key: 'a' }], holdMs: 2000 }];
  const { bench, good, runTo } = startBeforeWrap(1000, { stages });
  bench.key('a').set(true);
  runTo(3000);
  expectTimes(edgesOf(good()), [2100, 2400], SLACK_MS);
});

test.each([
  ['the box', { stages: [code()], timeLimit: { ms: 2000 } }],
  ['a stage', { stages: [code({ timeLimit: { ms: 2000 } })] }],
])('the time limit of %s runs out on time', (_, file) => {
  const { bad, runTo } = startBeforeWrap(1000, file);
  runTo(3000);
  // It counts in steps of 10 ms.
  expectTimes(edgesOf(bad()), [2000, 2300], 10 + SLACK_MS);
});

test('a lock-out lasts its time', () => {
  const lockOut = { afterFailures: 1, ms: 2000, cues: { lockedOut: show('lampA') } };
  const { bench, lampA, runTo } = startBeforeWrap(1500, { stages: [code()], lockOut });
  tap(bench, 'b');
  runTo(4000);
  expectTimes(lengthsOf(lampA()), [2000], SLACK_MS);
});

const opening = (lock, reward = []) => ({
  parts: { lock: { pin: 'D9', ...lock } },
  cues: { reward: [{ do: 'open', lock: 'lock' }, ...reward] },
});

test('a servo stays open for its time', () => {
  const { lock, runTo } = startBeforeWrap(500, opening({ type: 'servo', openMs: 2000, travelMs: 800 }));
  runTo(4000);
  const [open, shut] = [170, 90].map((angle) =>
    lock().filter((pulse) => Math.abs(degreesOf(pulse) - angle) < 2),
  );
  // It gets a pulse every 20 ms.
  const times = [open.at(-1), shut[0], shut.at(-1)].map(({ at }) => at - open[0].at);
  expectTimes(times, [800, 2000, 2800], 20 + SLACK_MS);
});

test.each([
  ['pulls', 150],
  ['rests', 1500],
])('a solenoid keeps to its safe time and its rest when the clock wraps while it %s', (_, leadMs) => {
  const again = [
    { do: 'wait', ms: 500 },
    { do: 'open', lock: 'lock' },
  ];
  const solenoid = { type: 'solenoid', openMs: 'untilPress', maxOnMs: 300 };
  const { lock, runTo } = startBeforeWrap(leadMs, opening(solenoid, again));
  runTo(4500);
  const [first, second] = lock();
  expectTimes([first.ms, second.ms], [297, 197]);
  // It rests ten times as long as the next pulse, and so is its error.
  expectTimes([second.at - first.at], [2270], 10 * TICK_SLACK_MS);
});

test('a box falls asleep on time, and wakes', () => {
  const file = { stages: [code({ cues: { background: show('lampA') } })], sleepAfterMs: 5000 };
  const { bench, lampA, good, runTo } = startBeforeWrap(2500, file);
  runTo(7000);
  // It is left alone from when its cue has played once.
  expectTimes(edgesOf(lampA()), [0, 5300], SLACK_MS);
  expect(bench.chip.isPoweredDown).toBe(true);
  tap(bench, 'start');
  tap(bench, 'a');
  expect(good()).toHaveLength(1);
});
