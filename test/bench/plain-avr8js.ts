import * as avr from 'avr8js';

/** The library as its own demo uses it, with the peripherals that the image needs. */
export function runPlainAvr8js(image, ms) {
  const flash = new Uint8Array(32_768);
  flash.set(image);
  const cpu = new avr.CPU(new Uint16Array(flash.buffer), 2048);
  const ports = [avr.portBConfig, avr.portCConfig, avr.portDConfig].map(
    (config) => new avr.AVRIOPort(cpu, config),
  );
  for (const config of [avr.timer0Config, avr.timer1Config, avr.timer2Config]) new avr.AVRTimer(cpu, config);
  new avr.AVRUSART(cpu, avr.usart0Config, 16e6);
  new avr.AVREEPROM(cpu, new avr.EEPROMMemoryBackend(1024));
  // It has no pull-ups, so the keys are let go by hand.
  for (const port of ports) for (let bit = 0; bit < 8; bit++) port.setPin(bit, true);

  const { avrInstruction } = avr;
  while (cpu.cycles < ms * 16_000) {
    avrInstruction(cpu);
    cpu.tick();
  }
}
