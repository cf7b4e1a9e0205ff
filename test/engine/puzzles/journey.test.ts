import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCoordinates } from '../../../src-core/base/coordinates/coordinates';
import { metresBetween } from '../../../src-core/base/coordinates/distance';
import { carryTo } from '../../../src-core/catalog/puzzles/journey/journey';
import { Finder } from '../../../src-core/run/finder/finder';
import { forgetProgress, hasNewRoute } from '../../../src-main/flashing/carry-progress';
import { benchOf, connect, example, tap, whileRunning } from '../../support/boxes';
import { SEED } from '../../support/effort';
import { expectSteadyServo, expectTimes, fallsAsleep, opensWithin, pulsesOn } from '../../support/probes';
import { lcdSays, lcdText } from '../../support/reading';

const [FIRST, SECOND] = example('reverse-geocache').stages[0].places.map(
  ({ at }) => readCoordinates(at).coordinates,
);
const isOpen = (bench) => opensWithin(bench, 500);

function begin(change?, eeprom?) {
  const bench = benchOf(example('reverse-geocache', change), eeprom);
  /** Switches the box on somewhere, and presses its button. */
  const askAt = (position) => {
    bench.chip.reset('power');
    bench.gps().moveTo(undefined);
    bench.run(300);
    tap(bench, 'ask');
    if (position) carryTo(position, new Finder(bench));
    bench.run(300);
    return lcdText(bench);
  };
  return { bench, askAt };
}

test('remembers the places reached and the tries spent, without power', () => {
  const { bench, askAt } = begin((file) => (file.stages[0].tries = 2));
  expect(askAt({ latitude: 52.5163, longitude: 13.3777 })).toBe('438.0 km away / 1 tries left');
  expect(askAt(FIRST)).toBe('Found! The next / is 1939 m away');
  expect(askAt(FIRST)).toBe('1939 m away / 0 tries left');
  expect([askAt(undefined), isOpen(bench)]).toEqual(['No tries left. / Tell the owner', false]);

  tap(bench, 'hidden', 1000, 1500);
  expect(askAt(SECOND)).toBe('1939 m away / 1 tries left');
});

test.each([false, true])('spends no try without a fix, and never hangs (GPS unplugged: %s)', (isSilent) => {
  const { bench, askAt } = begin((file) => (file.stages[0].fixTimeoutMs = 10_000));
  bench.gps().isSilent = isSilent;
  expect(askAt(undefined)).toBe('Looking for the / sky...');
  expect(lcdSays(bench, /^No signal/, 10_000)).toBe(true);
  bench.gps().isSilent = false;
  expect(askAt(SECOND)).toMatch(/49 tries left/);
});

test('sleeps although its GPS goes on talking', () => {
  const { bench } = begin((file) => (file.sleepAfterMs = 5000));
  expect(fallsAsleep(bench, 8000)).toBe(true);
  expect(bench.runUntil(() => !bench.chip.isPoweredDown, 3000)).toBe(false);
  // In the first start bit of a sentence.
  bench.run(bench.gps().msToNextFix + 0.01);
  bench.chip.pin('D4').hold = () => undefined;
  tap(bench, 'ask');
  expect(lcdSays(bench, /^Looking/)).toBe(true);
});

describe('a fix', () => {
  /** Asks at the wrong place, 1939 m from the right one. Returns the answer, and the seconds that it took. */
  function answerWith(module) {
    const { bench, askAt } = begin((file) => (file.stages[0].fixTimeoutMs = 30_000));
    askAt(undefined);
    const askedAt = bench.ms;
    Object.assign(bench.gps(), { position: SECOND, ...module });
    expect(lcdSays(bench, /away.*left/, 31_000)).toBe(true);
    const [metres, triesLeft] = lcdText(bench).match(/\d+/g).map(Number);
    expect(Math.abs(metres - 1939)).toBeLessThan(16);
    return { seconds: (bench.ms - askedAt) / 1000, triesLeft };
  }

  test.each([
    ['in the open', {}, 7],
    ['under trees', { sky: 'trees' }, 19],
    ['from a module that gives no figures', { sentences: ['RMC'] }, 19],
  ])('%s is taken once it has settled', (_name, module, mostSeconds) => {
    const { seconds, triesLeft } = answerWith(module);
    expect([seconds < mostSeconds, triesLeft]).toEqual([true, 49]);
  });

  test('that stays poor is told as the search ends, and costs no try', () => {
    const { seconds, triesLeft } = answerWith({ sky: 'gorge' });
    expect([Math.round(seconds), triesLeft]).toEqual([30, 50]);
  });
});

test('progress stays through an upload of the same places, and not of others', () => {
  const { bench, askAt } = begin();
  askAt(FIRST);
  expect(askAt(FIRST)).toBe('1939 m away / 49 tries left');
  const uploaded = (change) => begin(change, bench.chip.eeprom.memory.slice()).askAt(FIRST);
  expect(uploaded((file) => (file.stages[0].places[0].radiusM = 40))).toBe('1939 m away / 48 tries left');
  expect(uploaded((file) => file.stages[0].places.reverse())).toBe('1939 m away / 49 tries left');
});

test('progress that release 0.1.0 saved is taken for this route, unless the upload knows better', async () => {
  // At the second place, with one try spent.
  const eeprom = new Uint8Array(1024).fill(0xff);
  eeprom.set(
    Buffer.from('05012102000000010101017caabbba020000000200000000000000010000004698010100d34b', 'hex'),
    436,
  );
  const reverse = (file) => file.stages[0].places.reverse();
  const same = begin(undefined, eeprom);
  same.bench.run(500);
  expect(begin(reverse, same.bench.chip.eeprom.memory.slice()).askAt(FIRST)).toMatch(/49 tries left/);
  expect(same.askAt(FIRST)).toBe('1939 m away / 48 tries left');

  const { bench, askAt } = begin(reverse, eeprom);
  const isNewTo = (uploadedDesign) => hasNewRoute({ image: { design: bench.design } }, { uploadedDesign });
  expect([same.bench.design, bench.design].map(isNewTo)).toEqual([true, false]);
  const box = await connect(bench);
  await whileRunning(bench, forgetProgress(box));
  expect(await whileRunning(bench, box.playLog())).toMatchObject({ games: 2, bestScore: 1 });
  expect(askAt(FIRST)).toBe('1939 m away / 49 tries left');
});

test('distances agree with GeographicLib within 0.5% or 3 m, from a step away to the other side of the Earth', () => {
  const angle = (most) =>
    fc.integer({ min: -most * 1000, max: most * 1000 }).map((thousandths) => thousandths / 1000);
  const offsets = fc.sample(fc.tuple(angle(1), angle(1)), { seed: SEED, numRuns: 9 });
  for (const at of ['49.93385, 8.64273', '0.00100, -179.99990', '-89.9000, 30.0000']) {
    const place = readCoordinates(at).coordinates;
    const bench = benchOf({
      parts: { gps: { type: 'gps', pin: 'D4' }, screen: { type: 'lcd' } },
      stages: [
        {
          puzzle: 'journey',
          places: [{ at, radiusM: 5 }],
          cues: { failed: [{ do: 'show', text: '{metres}', ms: 500 }] },
        },
      ],
      sleepAfterMs: 'never',
    });
    const positions = offsets.map(([north, east], index) => {
      const scale = 170 / 7 ** index;
      const latitude = Math.max(-90, Math.min(90, place.latitude + (0.3 + Math.abs(north)) * scale));
      return { latitude, longitude: ((place.longitude + east * scale + 540) % 360) - 180 };
    });
    const opposite = { latitude: 0.2 - place.latitude, longitude: ((place.longitude + 360.3) % 360) - 180 };
    for (const position of [...positions, opposite].filter((each) => metresBetween(place, each) > 8)) {
      carryTo(position, new Finder(bench));
      bench.run(150);
      const wanted = metresBetween(place, position);
      expect(Math.abs(Number(lcdText(bench)) - wanted)).toBeLessThan(Math.max(3, 0.005 * wanted));
    }
  }
});

test('servo pulses stay within 20 µs, and every fix arrives, while GPS, pixels and tones run', () => {
  const lamps = Array.from({ length: 24 }, (_, index) => `strip.${index + 1}`);
  const background = [3135, 1000].map((toneHz) => ({ do: 'show', lamps, color: 'cyan', toneHz, ms: 9 }));
  const bench = benchOf(
    example('reverse-geocache', (file) => {
      Object.assign(file.parts, {
        strip: { type: 'pixels', pin: 'D7', count: 24 },
        speaker: { type: 'speaker', pin: 'D8' },
      });
      Object.assign(file.stages[0], {
        tries: undefined,
        cues: { background, failed: [{ do: 'show', text: '{metres}', ms: 300 }] },
      });
      file.parts.latch.travelMs = 10_000;
      delete file.startKey;
    }),
  );
  const servo = pulsesOn(bench, 'D9');
  bench.run(500);
  expectTimes(bench.lamp('strip.24').color, [0, 0.25, 0.25], 0.01);

  const positions = Array.from({ length: 4 }, (_, index) => ({
    latitude: 49.94 + index / 700,
    longitude: 8.64,
  }));
  const shown = positions.map((position) => {
    carryTo(position, new Finder(bench));
    bench.run(150);
    return Number(lcdText(bench));
  });
  expectTimes(
    shown,
    positions.map((position) => metresBetween(FIRST, position)),
    3,
  );
  expect(servo.length).toBeGreaterThan(490);
  expectSteadyServo(servo);
});
