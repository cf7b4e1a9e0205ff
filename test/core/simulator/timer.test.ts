import { AVRTimer, CPU, timer0Config, timer1Config, timer2Config } from 'avr8js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attachTimer } from '../../../src-core/catalog/boards/atmega328p/chip/timer';
import { seeded } from '../../support/effort';

/** The cycles at which flags rise, while registers are written at the given moments. */
function flagsOf(attach, config, mode, writes) {
  const cpu = new CPU(new Uint16Array(16));
  attach(cpu, config);
  cpu.writeData(config.OCRA, 200);
  cpu.writeData(config.TCCRA, mode);
  cpu.writeData(config.TCCRB, 2);
  const flags = [];
  for (; cpu.cycles < 20_000; cpu.cycles++) {
    cpu.tick();
    if (cpu.data[config.TIFR]) flags.push([cpu.cycles, cpu.data[config.TIFR]]);
    cpu.data[config.TIFR] = 0;
    for (const { at, value } of writes) if (at === cpu.cycles) cpu.writeData(config.OCRB, value);
  }
  return flags;
}

test.each([
  ['Timer0, normal', timer0Config, 0],
  ['Timer0, fast PWM', timer0Config, 3],
  ['Timer1, phase correct', timer1Config, 1],
  ['Timer2, clear on match', timer2Config, 2],
])('%s raises its flags when the plain avr8js timer does', (_name, config, mode) => {
  const write = fc.record({
    at: fc.integer({ min: 10, max: 19_000 }),
    value: fc.integer({ min: 1, max: 199 }),
  });
  fc.assert(
    fc.property(fc.array(write, { maxLength: 10 }), (writes) => {
      const plain = flagsOf((cpu) => new AVRTimer(cpu, config), config, mode, writes);
      expect(plain.length).toBeGreaterThan(8);
      expect(flagsOf(attachTimer, config, mode, writes)).toEqual(plain);
    }),
    seeded(25),
  );
});
