import { describe, expect, test } from 'vitest';
import { BOARDS } from '../../../src-core/catalog/boards/list';
import { benchAfter, benchOf, tap } from '../../support/boxes';
import { OPEN } from '../../support/pieces';
import { degreesOf, expectSteadyServo, expectTimes, pulsesOn } from '../../support/probes';

const go = { type: 'button', pin: 'D2' };
const boxOf = (parts, cues) => benchOf({ parts: { go, ...parts }, startKey: 'go', cues });

describe('lamps', () => {
  test('every pin dims to its own brightness, all at once', () => {
    const pins = BOARDS.uno.pins.slice(3);
    const percents = [2, 5, 10, 11, 20, 30, 30, 40, 49, 50, 51, 60, 70, 80, 90, 98, 100];
    const leds = pins.map((pin, index) => [
      `at${pin}`,
      { type: 'led', pin, brightnessPercent: percents[index] },
    ]);
    const lamps = leds.map(([name]) => name);
    const bench = boxOf(Object.fromEntries(leds), { powerOn: [{ do: 'show', lamps, ms: 1000 }] });
    const pulses = pins.map((pin) => pulsesOn(bench, pin));
    bench.run(1500);

    const measured = pulses.map((onPin) => onPin.reduce((sum, { ms }) => sum + ms, 0) / 10);
    expectTimes(measured, percents, 1.5);
    expect(lamps.map((name) => bench.lamp(name).level)).toEqual(lamps.map(() => 0));
  });

  test('one wired to the supply is dark from the start, and dims too', () => {
    const lamp = { type: 'led', pin: 'A2', wiredTo: 'supply', brightnessPercent: 50 };
    const bench = boxOf({ lamp }, { reward: [{ do: 'show', lamps: ['lamp'], color: '#800000', ms: 500 }] });
    const outputs = [];
    bench.chip.pin('A2').onChange((output) => outputs.push(output));
    bench.run(200);
    expect(outputs).not.toContain('low');
    tap(bench, 'go');
    expect(bench.lamp('lamp').level).toBeCloseTo(0.25, 1);
  });
});

test.each([31, 65, 262, 1109, 3135, 8000])('a speaker sounds %i Hz within 1%, and is left low', (toneHz) => {
  const bench = boxOf(
    { voice: { type: 'speaker', pin: 'A5' } },
    { powerOn: [{ do: 'show', toneHz, ms: 500 }] },
  );
  bench.run(400);
  expect(Math.abs(bench.part('voice').toneHz / toneHz - 1)).toBeLessThan(0.01);
  bench.run(300);
  expect(bench.part('voice').toneHz).toBe(0);
  expect(bench.chip.pin('A5').output).toBe('low');
});

test('a button wired to the supply counts when it goes high', () => {
  const parts = { go: { ...go, wiredTo: 'supply' }, lamp: { type: 'led', pin: 'D3' } };
  const bench = boxOf(parts, { reward: [{ do: 'show', lamps: ['lamp'], ms: 500 }] });
  bench.run(200);
  expect([bench.chip.pin('D2').output, bench.lamp('lamp').level]).toEqual(['floating', 0]);
  tap(bench, 'go');
  expect(bench.lamp('lamp').level).toBe(1);
});

describe('servos', () => {
  test('start at the locked angle, and are let go once there', () => {
    const latch = { type: 'servo', pin: 'D9', lockedDeg: 10, openDeg: 90, travelMs: 590 };
    const bench = boxOf({ latch }, { reward: [OPEN] });
    const pulses = pulsesOn(bench, 'D9');
    bench.run(3000);
    expectTimes(pulses.map(degreesOf), Array(30).fill(10), 1);
    expectTimes([pulses[29].at - pulses[0].at], [29 * 20], 0.1);
  });

  test('four hold their pulses within 20 µs while a tone sounds and a lamp dims', () => {
    const angles = { A0: 0, D4: 45, D8: 133, D12: 180 };
    const servos = Object.entries(angles).map(([pin, lockedDeg]) => [
      pin,
      { type: 'servo', pin, lockedDeg, openDeg: 90 },
    ]);
    const others = {
      voice: { type: 'speaker', pin: 'D5' },
      lamp: { type: 'led', pin: 'D6', brightnessPercent: 30 },
    };
    const powerOn = [{ do: 'show', lamps: ['lamp'], toneHz: 3135, ms: 2000 }];
    const bench = boxOf({ ...Object.fromEntries(servos), ...others }, { powerOn });
    const pulses = Object.keys(angles).map((pin) => pulsesOn(bench, pin));
    bench.run(2000);

    Object.values(angles).forEach((degrees, index) => {
      expect(pulses[index].length).toBeGreaterThan(48);
      const errors = pulses[index].map(({ ms }) => Math.abs(ms * 1000 - (544 + (1856 * degrees) / 180)));
      expect(Math.max(...errors)).toBeLessThan(20);
    });
  });

  test('one can stay open until a press, which starts no new game', () => {
    const latch = { type: 'servo', pin: 'D9', openMs: 'untilPress' };
    const cues = { reward: [OPEN] };
    const bench = benchAfter(100, { parts: { go, latch }, startKey: 'go', cues, sleepAfterMs: 5000 });
    tap(bench, 'go', 60, 15_000);
    expect([bench.part('latch').lock.isOpen, bench.chip.isPoweredDown]).toEqual([true, false]);
    tap(bench, 'go', 60, 2000);
    expect(bench.part('latch').lock.isOpen).toBe(false);
  });
});

test.each([
  ['red', [1, 0]],
  ['green', [0, 1]],
  ['yellow', [0.5, 0.5]],
  ['#402000', [0.25, 0.125]],
])('a bi-colour LED makes %s by the direction of its current', (color, shares) => {
  const lamp = { type: 'bicolorLed', redPin: 'D7', greenPin: 'A3' };
  const bench = boxOf({ lamp }, { powerOn: [{ do: 'show', lamps: ['lamp'], color, ms: 500 }] });
  bench.run(200);
  expectTimes(bench.lamp('lamp').color, [...shares, 0], 0.02);
});

test('eight hummers, a tone and a servo keep their pitches and pulses together', () => {
  const pitches = [100, 262, 330, 392, 523, 659, 784, 1000];
  const hummers = pitches.map((toneHz, index) => [
    `hum${index}`,
    { type: 'hummer', pin: `D${index + 3}`, toneHz },
  ]);
  const lamps = hummers.map(([name]) => name);
  const bench = boxOf(
    {
      ...Object.fromEntries(hummers),
      voice: { type: 'speaker', pin: 'A0' },
      latch: { type: 'servo', pin: 'A1' },
    },
    { powerOn: [{ do: 'show', lamps, toneHz: 1500, ms: 1000 }] },
  );
  const servo = pulsesOn(bench, 'A1');
  const waves = [...hummers.map(([, { pin }]) => pin), 'A0'].map((pin) => pulsesOn(bench, pin));
  bench.run(1500);
  expectTimes(
    waves.map(({ length }, index) => length / [...pitches, 1500][index]),
    Array(9).fill(1),
    0.015,
  );
  expectSteadyServo(servo);
});

test.each(['servo', 'magnet'])('a %s that is listed before the button locks at its press', (type) => {
  const bench = benchOf({
    parts: {
      latch: { type, pin: 'D9', openMs: 'untilPress', ...(type === 'magnet' && { opensWithoutPower: true }) },
      go: { type: 'button', pin: 'D2' },
    },
    startKey: 'go',
    cues: { reward: [OPEN] },
  });
  const isOpenAfterPress = () => (tap(bench, 'go', 60, 3000), bench.part('latch').lock.isOpen);
  bench.run(1000);
  expect([isOpenAfterPress(), isOpenAfterPress()]).toEqual([true, false]);
});

test('a press does not call back a servo that is still opening', () => {
  const latch = { type: 'servo', pin: 'D9', openMs: 'untilPress' };
  const bench = boxOf(
    { latch },
    {
      reward: [OPEN, { do: 'wait', until: 'press' }],
    },
  );
  bench.run(2000);
  tap(bench, 'go', 60, 500);
  tap(bench, 'go', 60, 3000);
  expect(bench.part('latch').lock.isOpen).toBe(true);
});
