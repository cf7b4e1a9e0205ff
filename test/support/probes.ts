import { expect } from 'vitest';

/** Every time that the pin is high, as an oscilloscope would show it. `ms` is unset until it falls. */
export function pulsesOn(bench, pin) {
  const pulses = [];
  bench.chip.pin(pin).onChange((output) => {
    const last = pulses.at(-1);
    if (output === 'high') pulses.push({ at: bench.ms, ms: undefined });
    else if (last && last.ms === undefined) last.ms = bench.ms - last.at;
  });
  return pulses;
}

/** Joins pulses that follow closely, as those of a tone or a dimmed lamp do. */
export function bursts(pulses, gapMs = 10) {
  const joined = [];
  for (const { at, ms } of pulses) {
    const last = joined.at(-1);
    if (last && at - (last.at + last.ms) < gapMs)
      Object.assign(last, { ms: at + ms - last.at, waves: last.waves + 1 });
    else joined.push({ at, ms, waves: 1 });
  }
  return joined;
}

export const lengthsOf = (pulses) => pulses.map(({ ms }) => ms);

export const degreesOf = (pulse) => ((pulse.ms - 0.544) / (2.4 - 0.544)) * 180;

/** The engine acts every 2.048 ms, and its clock counts whole milliseconds. */
export const TICK_SLACK_MS = 3.1;

export function expectTimes(actual, wanted, slack = TICK_SLACK_MS) {
  const snapped = actual.map((ms, index) => (Math.abs(ms - wanted[index]) <= slack ? wanted[index] : ms));
  expect(snapped).toEqual(wanted);
}

/** Each pulse is that for 90 degrees, within 20 µs. */
export const expectSteadyServo = (pulses) =>
  expectTimes(lengthsOf(pulses), Array(pulses.length).fill(1.472), 0.02);

export const isOpen = (bench) => bench.part('latch').lock.isOpen;
export const opensWithin = (bench, ms) => bench.runUntil(() => isOpen(bench), ms);
export const fallsAsleep = (bench, limitMs) => bench.runUntil(() => bench.chip.isPoweredDown, limitMs);
