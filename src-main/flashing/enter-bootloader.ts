import { setTimeout as sleep } from 'node:timers/promises';
import { OwnerError } from '../../src-core/owner-error';
import { SerialWire } from '../serial/serial-wire';
import { Stk500 } from './stk500';

const RESETS = 3;
const RESET_LINES_OFF_MS = 250;
/** Optiboot blinks for 375 ms after a reset, and meanwhile the chip can hold no more than one greeting. */
const DEAF_MS = 400;
const GREETING_PATIENCE_MS = 1000;
const LATE_ANSWER_MS = 100;

export interface OpenBootloader {
  wire: SerialWire;
  bootloader: Stk500;
}

/** Opens the port and resets the board until its bootloader answers. The caller closes the wire. */
export async function enterBootloader(port: string, baud: number): Promise<OpenBootloader> {
  for (let attempt = 0; attempt < RESETS; attempt++) {
    // Where DTR cannot be set, opening the port anew is the only reset there is.
    if (attempt > 0) await sleep(RESET_LINES_OFF_MS);
    const wire = await SerialWire.open(port, baud);
    const bootloader = new Stk500(wire);
    let isAnswered = false;
    try {
      await reset(wire);
      isAnswered = await greet(bootloader);
      if (isAnswered) return { wire, bootloader };
    } finally {
      if (!isAnswered) await wire.close();
    }
  }
  throw new OwnerError(
    `The board on ${port} does not answer.`,
    'Check that it is an Uno, or a Nano with the new bootloader, and that nothing is wired to D0 or D1. ' +
      'If it stays silent, press its RESET button just after the upload starts.',
  );
}

async function reset(wire: SerialWire): Promise<void> {
  if (await wire.setResetLines(false)) {
    await sleep(RESET_LINES_OFF_MS);
    await wire.setResetLines(true);
  }
  await sleep(DEAF_MS);
}

/** The second greeting is for a board that was reset by hand, or is slow to start. */
async function greet(bootloader: Stk500): Promise<boolean> {
  if (await bootloader.greet(GREETING_PATIENCE_MS)) return true;
  if (!(await bootloader.greet(GREETING_PATIENCE_MS))) return false;
  // Both may be answered, and the second answer must not be taken for that of the next command.
  await sleep(LATE_ANSWER_MS);
  return true;
}
