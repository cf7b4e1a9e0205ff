import { EEPROMMemoryBackend } from 'avr8js';
import { EEPROM_BYTES } from './datasheet';

/** Keeps count, since a byte is good for 100,000 writes. */
export class Eeprom extends EEPROMMemoryBackend {
  /** Of single bytes, by the chip's program. */
  writes = 0;

  constructor() {
    super(EEPROM_BYTES);
  }

  override writeMemory(address: number, value: number): void {
    this.writes++;
    super.writeMemory(address, value);
  }
}
