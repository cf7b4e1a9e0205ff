import { OwnerError } from '../../../src-core/base/owner-error';
import { SerialWire } from '../../serial/serial-wire';
import type { BootloaderKind } from './bootloaders';
import { pause, stopIfCancelled } from '../common/cancel';
import { BadAnswer, Stk500 } from './commands';

/** The first round is short, since at the wrong speed it is all waiting. Later ones suit a slow or hand-reset board. */
const GREETINGS_BY_ROUND = [1, 2, 2];
const PORT_CLOSED_MS = 100;
const RESET_LINES_OFF_MS = 250;
/** Optiboot blinks for 375 ms after a reset, and meanwhile the chip can hold no more than one greeting. */
const DEAF_MS = 400;
const GREETING_TIMEOUT_MS = 1000;
const LATE_ANSWER_MS = 100;

export interface OpenBootloader {
  wire: SerialWire;
  bootloader: Stk500;
  kind: BootloaderKind;
  signature: Uint8Array;
}

export interface Calling {
  port: string;
  kinds: readonly BootloaderKind[];
  signal?: AbortSignal;
  /** Every kind has been tried once, so the board may not be resetting by itself. */
  onSilence?: () => void;
}

/** Opens the port and resets the board until a bootloader answers. The caller closes the wire. */
export async function enterBootloader(calling: Calling): Promise<OpenBootloader> {
  for (const [round, greetings] of GREETINGS_BY_ROUND.entries()) {
    if (round === 1) calling.onSilence?.();
    for (const kind of calling.kinds) {
      const opened = await tryOnce(calling, kind, greetings);
      if (opened) return opened;
    }
  }
  throw new OwnerError(
    `The board on ${calling.port} does not answer.`,
    'Check that it is an Uno, a Nano or a 5 V Pro Mini, and that nothing is wired to D0 or D1. ' +
      'If it stays silent, press its RESET button every two seconds until the upload begins.',
  );
}

async function tryOnce(
  { port, signal }: Calling,
  kind: BootloaderKind,
  greetings: number,
): Promise<OpenBootloader | undefined> {
  // Where DTR cannot be set, opening the port anew is the only reset there is.
  await pause(PORT_CLOSED_MS, signal);
  const wire = await SerialWire.open(port, kind.baud);
  const bootloader = new Stk500(wire);
  try {
    await reset(wire, signal);
    if (await greet(bootloader, greetings, signal))
      return { wire, bootloader, kind, signature: await bootloader.readSignature() };
  } catch (error) {
    // A sketch's chatter can look like the answer to a greeting.
    if (!(error instanceof BadAnswer)) {
      await wire.close();
      throw error;
    }
  }
  await wire.close();
  return undefined;
}

async function reset(wire: SerialWire, signal: AbortSignal | undefined): Promise<void> {
  if (await wire.setResetLines(false)) {
    await pause(RESET_LINES_OFF_MS, signal);
    await wire.setResetLines(true);
  }
  await pause(DEAF_MS, signal);
}

async function greet(
  bootloader: Stk500,
  greetings: number,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  for (let greeting = 0; greeting < greetings; greeting++) {
    const isAnswered = await bootloader.greet(GREETING_TIMEOUT_MS);
    stopIfCancelled(signal);
    if (!isAnswered) continue;
    // An earlier greeting may be answered too, which must not be taken for the answer to the next command.
    if (greeting > 0) await pause(LATE_ANSWER_MS, signal);
    return true;
  }
  return false;
}
