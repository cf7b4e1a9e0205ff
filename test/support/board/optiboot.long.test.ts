import { describe, expect, test } from 'vitest';
import { Atmega328p } from '../../../src-core/catalog/boards/atmega328p/chip/chip';
import { scratchFolder } from '../scratch-folder';
import { BOOTLOADER_ADDRESS, buildOptiboot } from './optiboot';
import { lacksVirtualBoard } from './virtual-board';

const GET_SYNC = [0x30, 0x20];
const LEAVE = [0x51, 0x20];
/** sbi DDRD, 7; rjmp to itself. So D7 goes low when the program starts. */
const PROGRAM = [0x57, 0x9a, 0xff, 0xcf];

async function resetChip() {
  const chip = new Atmega328p({ flash: Uint8Array.from(PROGRAM), resetAddress: BOOTLOADER_ADDRESS });
  chip.flash.set(await buildOptiboot(scratchFolder(), [0x1e, 0x95, 0x0f]), BOOTLOADER_ADDRESS);
  const heard = [];
  chip.serial.onByte = (byte) => heard.push(byte);
  chip.reset('external');
  const isStartedAfter = (ms) => {
    chip.run(ms);
    return chip.pin('D7').output === 'low';
  };
  return { chip, heard, isStartedAfter };
}

describe.skipIf(lacksVirtualBoard())('Optiboot on the simulated chip', () => {
  test('starts the program after 1.4 s', async () => {
    const { isStartedAfter } = await resetChip();
    expect([isStartedAfter(1350), isStartedAfter(100)]).toEqual([false, true]);
  });

  test.each([1, 2])('answers the first of %i greetings sent while it blinks', async (count) => {
    const { chip, heard, isStartedAfter } = await resetChip();
    chip.run(100);
    chip.serial.send(Array(count).fill(GET_SYNC).flat());
    expect(isStartedAfter(400)).toBe(false);
    expect(heard).toEqual([0x14, 0x10]);
  });

  test('leaves 16 ms after it is told to, however long it has run', async () => {
    const { chip, isStartedAfter } = await resetChip();
    chip.run(1100);
    chip.serial.send(LEAVE);
    expect([isStartedAfter(15), isStartedAfter(2)]).toEqual([false, true]);
  });
});
