import { adcConfig, AVRADC, type CPU } from 'avr8js';

export const FIRST_ANALOG_PIN = 14;

/** `volts` are those on A0 to A7, and outlive a reset. */
export function attachConverter(cpu: CPU, volts: number[]): void {
  const converter = new AVRADC(cpu, adcConfig);
  Object.assign(converter, { channelValues: volts });
}
