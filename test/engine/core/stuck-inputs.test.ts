import { expect, test } from 'vitest';
import { enterCode } from '../../../src-core/catalog/puzzles/code/player';
import { Finder } from '../../../src-core/run/finder/finder';
import { decodeLog } from '../../../src-core/run/link/play-log';
import { troubleNotesOf } from '../../../src-core/run/link/trouble-notes';
import { hurry } from '../../../src-core/run/test-play/weather/hurry';
import { connect, cutPower, probed, tap, whileRunning } from '../../support/boxes';
import { buttons, OPEN } from '../../support/pieces';
import { opensWithin } from '../../support/probes';

const MINUTE_MS = 60_000;
/** Two of the engine's spells. */
const REST_MS = 33_000;

const BUTTONS = buttons({ a: 'D2', b: 'D3' });
const KEYPAD = { pad: { type: 'keypad', rowPins: ['D2', 'D3', 'D4', 'D5'], columnPins: ['D6', 'D7', 'D8'] } };
const codeBox = (parts, stage, changes?) => ({
  name: 'Wet',
  parts: { ...parts, latch: { type: 'servo', pin: 'D9' } },
  stages: [{ puzzle: 'code', cues: { failed: [{ do: 'wait', ms: 500 }] }, ...stage }],
  cues: { reward: [OPEN] },
  startKey: 'any',
  sleepAfterMs: 5000,
  ...changes,
});
const twoButtons = (changes?) =>
  codeBox(BUTTONS, { keys: ['a', 'b'], symbols: 'ab', answers: ['bbbb'] }, changes);
const keypad = (answer) =>
  codeBox(KEYPAD, {
    keys: [...'1234567890'].map((key) => `pad.${key}`),
    symbols: '1234567890',
    answers: [answer],
  });

function begin(file) {
  const { bench, probe } = probed(file);
  const finder = new Finder(bench, undefined, { probe });
  bench.run(1000);
  return {
    bench,
    probe,
    finder,
    make: (trouble) => bench.troubles.make(trouble),
    /** Each of the engine's spells of 16 s takes only this long. */
    passMinutes: (minutes, spellMs = 400) => hurry({ finder, probe }, Math.round(minutes * 3.66), spellMs),
    log: async () => decodeLog(await whileRunning(bench, (await connect(bench)).readLog()), bench.design),
    opensFor(answer) {
      enterCode(bench.design.stages[0], answer, finder);
      return opensWithin(bench, 1500);
    },
    expectRest() {
      bench.run(8000);
      const { clockedMs, eeprom } = bench.chip;
      const { writes } = eeprom;
      bench.run(REST_MS);
      expect([probe.progress.phase, eeprom.writes - writes]).toEqual(['asleep', 0]);
      expect((bench.chip.clockedMs - clockedMs) / REST_MS).toBeLessThan(0.015);
    },
  };
}

test('a flickering button is set aside, what it did is taken back, and it comes back when dry', async () => {
  const box = begin(twoButtons({ lockOut: { afterFailures: 3, ms: 2000 } }));
  for (const key of 'babb') tap(box.bench, key);
  box.bench.run(4000);
  box.make({ trouble: 'flicker', input: 'a', everyMs: 150 });
  box.passMinutes(18);
  expect(box.probe.standing.failures).toBeGreaterThan(3);
  box.passMinutes(4);
  box.expectRest();
  expect(box.probe.standing.failures).toBe(1);

  expect(box.opensFor('bbbb')).toBe(true);
  box.expectRest();
  box.make({ trouble: 'flicker', input: 'a', isOver: true });
  box.bench.run(50_000);
  tap(box.bench, 'a');
  expect(box.probe.progress.phase).toBe('playing');
  const log = await box.log();
  expect(log).toMatchObject({ games: 3, wins: 1, losses: [{ count: 1 }], stuck: { name: 'a', times: 1 } });
  expect(troubleNotesOf(log)[0].what).toBe('The box set "a" aside, since it was stuck or flickering.');
});

test('fast noise on a button that is set aside lets the chip power down', () => {
  const box = begin(twoButtons());
  box.make({ trouble: 'flicker', input: 'a', everyMs: 80 });
  box.passMinutes(22, 250);
  box.bench.run(7000);
  box.make({ trouble: 'flicker', input: 'a', everyMs: 0.03 });
  const { clockedMs } = box.bench.chip;
  box.passMinutes(0.5, 1000);
  box.bench.run(1000);
  expect(box.bench.chip.clockedMs - clockedMs).toBeLessThan(150);
});

test('the lock-out that a flickering button causes ends, and the wrong answers of a finder stay', () => {
  const box = begin(twoButtons({ lockOut: { afterFailures: 3, ms: 60 * MINUTE_MS } }));
  for (const key of 'babb') tap(box.bench, key);
  box.bench.run(4000);
  box.make({ trouble: 'flicker', input: 'a', everyMs: 150 });
  box.passMinutes(18);
  expect(box.probe.progress.phase).toBe('lockedOut');
  box.passMinutes(4);
  expect([box.probe.progress.phase, box.probe.standing.wrongAnswers]).toEqual(['waiting', 1]);
});

test('a flickering keypad key leaves those of its row and column to wake the box and open it', async () => {
  const box = begin(keypad('2846'));
  box.make({ trouble: 'flicker', input: 'pad.5', everyMs: 150 });
  box.passMinutes(22);
  box.expectRest();
  expect(box.opensFor('2846')).toBe(true);
  expect(await box.log()).toMatchObject({ games: 1, losses: [], stuck: { name: 'pad.5' } });
});

test('a wet keypad key that is set aside holds up no chord, and is back at once', async () => {
  const box = begin(keypad('(13)2'));
  box.make({ trouble: 'wet', input: 'pad.0' });
  box.passMinutes(22, 100);
  expect(box.opensFor('(13)2')).toBe(true);
  box.expectRest();
  box.make({ trouble: 'wet', input: 'pad.0', isOver: true });
  box.bench.run(200);
  tap(box.bench, 'pad.0', 80);
  expect(box.probe.progress.phase).toBe('playing');
  expect((await box.log()).stuck).toEqual({ name: 'pad.0', times: 1 });
});

test.each([
  [19, undefined],
  [21, { name: 'a', times: 1 }],
])('a box keeps the time in sleep for a button that is wet for %i minutes', async (minutes, stuck) => {
  const box = begin(twoButtons());
  box.make({ trouble: 'wet', input: 'a' });
  box.bench.run(minutes * MINUTE_MS);
  expect((await box.log()).stuck).toEqual(stuck);
});

test('a key that closes only now and then is set aside within six hours', async () => {
  const box = begin(twoButtons({ sleepAfterMs: 'never' }));
  for (let press = 0; press < 90; press++) {
    tap(box.bench, 'a', 40, 40);
    box.passMinutes(4, 4.1);
  }
  expect(await box.log()).toMatchObject({ games: 0, losses: [], stuck: { name: 'a' } });
});

test('a knob that jitters lets the box sleep', async () => {
  const parts = { ...BUTTONS, knob: { type: 'potentiometer', pin: 'A0' } };
  const box = begin(codeBox(parts, { dial: 'knob', dialKey: 'a', symbols: '1234', answers: ['2413'] }));
  box.make({ trouble: 'flicker', input: 'knob', everyMs: 50 });
  // Its shortest swings pass for spikes, so it can seem still for 155 ms.
  box.passMinutes(22, 200);
  box.bench.run(7000);
  expect(box.probe.progress.phase).toBe('asleep');
  expect((await box.log()).stuck.name).toBe('knob');
});

test.each([
  ['one key for 18 minutes, twice over with a short pause', 'a', 18, 2],
  ['two keys for 100 minutes with no pause', 'ab', 100, 1],
])('a finder who mashes %s is not set aside', async (_, keys, minutes, times) => {
  const box = begin(twoButtons());
  for (let time = 0; time < times; time++) {
    for (let spell = 0; spell < minutes * 3.66; spell++) {
      for (const key of keys) tap(box.bench, key, 30, 40);
      hurry(box, 1, 0);
    }
    hurry(box, 2, 10);
  }
  expect((await box.log()).stuck).toBeUndefined();
});

test('a switch that is left on is not stuck, and needs no clock in sleep', async () => {
  const box = begin(codeBox({ ...BUTTONS, a: { type: 'switch', pin: 'D2' } }, twoButtons().stages[0]));
  box.bench.key('a').set(true);
  box.bench.run(7000);
  const { clockedMs } = box.bench.chip;
  box.bench.run(60 * MINUTE_MS);
  expect([box.bench.chip.clockedMs, (await box.log()).stuck]).toEqual([clockedMs, undefined]);
});

test.each([300, 3000])('a reset every %i ms soon saves nothing, and is noted once', async (ms) => {
  const box = begin(twoButtons());
  const saved = Array.from({ length: 20 }, (_, count) => {
    const { writes } = box.bench.chip.eeprom;
    box.make({ trouble: 'brownOut' });
    box.bench.run(count < 13 ? 300 : ms);
    return box.bench.chip.eeprom.writes > writes;
  });
  expect(saved.lastIndexOf(true)).toBe(13);
  expect(box.opensFor('bbbb')).toBe(true);
  expect(await box.log()).toMatchObject({ resetLoops: 1, wins: 1 });
});

test('pulling the battery in a reset loop neither repeats a code nor ends a lock-out', () => {
  const stage = { keys: ['a', 'b', 'c', 'd'], symbols: 'abcd', randomLength: 12 };
  const clue = { background: [{ do: 'morse', text: '{code}', lamps: ['lamp'] }] };
  const parts = {
    ...BUTTONS,
    ...buttons({ c: 'D6', d: 'D7' }),
    lamp: { type: 'led', pin: 'D5' },
  };
  const changes = { startKey: undefined, lockOut: { afterFailures: 1, ms: MINUTE_MS } };
  const { bench, probe } = begin(codeBox(parts, { ...stage, cues: clue }, changes));
  const codes = Array.from({ length: 40 }, () => {
    cutPower(bench, 200);
    if (probe.progress.phase === 'waiting') tap(bench, 'a');
    expect(probe.progress.phase).toBe('playing');
    return probe.peekText('core/progress.h', 'tallies.code');
  });
  expect(new Set(codes).size).toBe(40);

  for (let press = 0; press < 13; press++) tap(bench, 'a');
  bench.run(500);
  for (let count = 0; count < 20; count++) cutPower(bench, 200);
  expect(probe.progress.phase).toBe('lockedOut');
});

test('a box that is only ever switched on and left has no reset loop', async () => {
  const box = begin(twoButtons());
  for (let count = 0; count < 17; count++) {
    cutPower(box.bench, count % 8 === 6 ? 16_000 : 200);
  }
  expect(await box.log()).toMatchObject({ powerUps: 18, resetLoops: 0 });
});
