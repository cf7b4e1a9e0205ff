import { describe, expect, test } from 'vitest';
import { Finder } from '../../../src-core/run/finder/finder';
import { makeMove } from '../../../src-core/run/simulator/moves';
import { endOf } from '../../../src-core/run/simulator/troubles';
import { benchOf, example } from '../../support/boxes';
import { winBox } from '../../support/win-box';

function running(name) {
  const bench = benchOf(example(name));
  bench.run(100);
  return { bench, make: (move) => makeMove([bench], move) };
}

describe('troubles', () => {
  test('a spike goes against the level of a lead, for its length', () => {
    const { bench, make } = running('keypad-code');
    const pin = bench.chip.pin('D11');
    for (const isClosed of [false, true]) {
      bench.key('hidden').set(isClosed);
      make({ trouble: 'spike', pin: 'D11', ms: 2 });
      bench.run(1.9);
      expect(pin.isHigh).toBe(isClosed);
      bench.run(0.2);
      expect(pin.isHigh).toBe(!isClosed);
    }
  });

  test('a wet key conducts however it is set, until it has dried', () => {
    const { bench, make } = running('keypad-code');
    const pin = bench.chip.pin('D11');
    make({ trouble: 'wet', input: 'hidden' });
    bench.key('hidden').set(true);
    bench.key('hidden').set(false);
    expect(pin.isHigh).toBe(false);
    make({ trouble: 'wet', input: 'hidden', isOver: true });
    expect(pin.isHigh).toBe(true);
  });

  test('a key flickers until that is over', () => {
    const { bench, make } = running('keypad-code');
    const pin = bench.chip.pin('D11');
    const levelsSeen = () => new Set(Array.from({ length: 20 }, () => (bench.run(10), pin.isHigh)));
    make({ trouble: 'flicker', input: 'hidden', everyMs: 20 });
    expect(levelsSeen()).toEqual(new Set([true, false]));
    make({ trouble: 'flicker', input: 'hidden', isOver: true });
    expect(levelsSeen()).toEqual(new Set([true]));
  });

  test('a weak battery resets the chip as a lock begins to draw current, and not before', () => {
    const { bench, make } = running('keypad-code');
    make({ trouble: 'weakBattery', times: 1 });
    winBox(new Finder(bench));
    bench.run(2000);
    expect(bench.troubles.brownOuts).toBe(1);
    expect(bench.part('latch').lock.isOpen).toBe(false);
    expect(bench.chip.eeprom.writes).toBeGreaterThan(0);
  });

  test('a servo that is driven at every start resets the chip again and again', () => {
    const { bench, make } = running('simon');
    make({ trouble: 'weakBattery', times: 2 });
    make({ trouble: 'brownOut' });
    bench.run(3000);
    expect(bench.troubles.brownOuts).toBe(3);
  });
});

test('a bystander sees a trouble while it goes on, and a short one for a moment', () => {
  const { bench, make } = running('secret-knock');
  const seen = () => bench.troubles.striking.map(({ trouble }) => trouble);
  const lasting = [
    { trouble: 'rain', part: 'lid' },
    { trouble: 'weakBattery', times: 5 },
  ];
  [...lasting, { trouble: 'spike', pin: 'D2', ms: 1 }].forEach(make);
  expect(seen()).toEqual(['rain', 'weakBattery', 'spike']);
  bench.run(1100);
  expect(seen()).toEqual(['rain', 'weakBattery']);
  lasting.map(endOf).forEach(make);
  expect(seen()).toEqual([]);
});
