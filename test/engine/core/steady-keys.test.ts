import { describe, expect, test } from 'vitest';
import { Bench } from '../../../src-core/run/simulator/bench';
import { Probe } from '../../../src-core/run/simulator/probe';
import { built } from '../../support/boxes';

const KEYS = {
  button: [{ type: 'button', pin: 'D2' }, 'it'],
  keypad: [{ type: 'keypad', rowPins: ['D2', 'D3', 'D4', 'D5'], columnPins: ['D6', 'D7', 'D8'] }, 'it.5'],
  tm1638: [{ type: 'tm1638', strobePin: 'D2', clockPin: 'D3', dataPin: 'D4' }, 'it.key3'],
  jumper: [{ type: 'jumper', pin: 'D2', otherPin: 'D3' }, 'it'],
  resistorLead: [{ type: 'resistorLead', pin: 'A0', ohms: 10_000 }, 'it'],
  sensor: [{ type: 'sensor', pin: 'A0', onFrom: 700 }, 'it'],
};

/** A box that notes each change of the key which the engine has counted. */
function boxWith(kind, beforePowerUp = (key) => void key) {
  const [it, name] = KEYS[kind];
  const { design, image } = built({
    name: 'Keys',
    parts: { it, wake: { type: 'button', pin: 'D10' }, lamp: { type: 'led', pin: 'D11' } },
    startKey: 'wake',
    cues: { reward: [{ do: 'show', lamps: ['lamp'], ms: 100 }] },
    sleepAfterMs: 5000,
  });
  const probe = new Probe(image);
  const changes = [];
  const onStart = (cpu) => {
    probe.attach(cpu);
    cpu.writeHooks[probe.placeOf('core/keys.cpp', 'anyChanged').address] = (value) =>
      void (value && changes.push(bench.ms));
  };
  const bench = new Bench(design, { flash: image.bytes, onStart });
  const key = bench.key(name);
  beforePowerUp(key);
  bench.runUntil(() => bench.chip.pin('D0').output === 'pullUp', 200);
  bench.run(60);
  const sleep = () => expect(bench.runUntil(() => bench.chip.isPoweredDown, 6000)).toBe(true);
  const tap = (ms, bounceMs) => {
    key.set(true, bounceMs);
    bench.run(ms);
    key.set(false, bounceMs);
    bench.run(70);
  };
  const spikes = (count, ms, gapMs) => {
    for (let spike = 0; spike < count; spike++) {
      key.force(!key.isClosed);
      bench.run(ms);
      key.force(undefined);
      bench.run(gapMs);
    }
  };
  return { bench, probe, key, changes, sleep, tap, spikes };
}

describe.each(Object.keys(KEYS))('the key of a %s', (kind) => {
  test.each([false, true])('takes no spike or burst as a change (closed: %s)', (isClosed) => {
    const { changes, spikes } = boxWith(kind, (key) => key.set(isClosed));
    for (const ms of [0.05, 1, 5, 10, 15]) for (const gapMs of [2.3, 7, 31.7]) spikes(8, ms, gapMs);
    expect(changes).toEqual([]);
  });

  test('counts every tap of 35 ms that bounces for 10', () => {
    const { bench, changes, tap } = boxWith(kind);
    for (let count = 0; count < 25; count++) {
      tap(35, 10);
      bench.run(0.37);
    }
    expect(changes).toHaveLength(50);
  });
});

test('a button is not fooled by a burst that keeps step with the ticks', () => {
  const { changes, spikes } = boxWith('button');
  spikes(100, 1.9, 0.148);
  spikes(20, 15, 0.05);
  expect(changes).toEqual([]);
});

test('a spike at the moment of power-up is no change', () => {
  const { bench, key, changes, spikes } = boxWith('button', (it) => it.set(true));
  bench.restart('power');
  bench.runUntil(() => bench.chip.pin('D0').output === 'pullUp', 200);
  spikes(1, 12, 100);
  expect([key.isClosed, changes]).toEqual([true, []]);
});

test.each([
  ['button', 35],
  ['keypad', 35],
  ['tm1638', 65],
])('a sleeping %s counts a tap of %i ms, and a spike hardly stirs it', (kind, tapMs) => {
  const { bench, probe, changes, sleep, spikes, tap } = boxWith(kind);
  sleep();
  for (let count = 0; count < 20; count++) {
    spikes(1, count % 2 ? 15 : 0.05, 25);
    expect(bench.runUntil(() => bench.chip.isPoweredDown, 3)).toBe(true);
  }
  expect([changes, probe.progress.phase]).toEqual([[], 'asleep']);
  for (let count = 1; count <= 4; count++) {
    bench.run(9 * count);
    tap(tapMs, 10);
    expect([changes.length, probe.progress.phase]).toEqual([2 * count, 'waiting']);
    sleep();
  }
});

test.each(['jumper', 'sensor'])('a %s that has changed in sleep is no press on waking', (kind) => {
  const { bench, probe, key, changes, sleep } = boxWith(kind);
  sleep();
  key.set(true);
  bench.troubles.make({ trouble: 'spike', pin: 'D10', ms: 15 });
  bench.run(200);
  expect([changes, probe.progress.phase]).toEqual([[], 'asleep']);
});
