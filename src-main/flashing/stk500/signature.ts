import { OwnerError } from '../../../src-core/base/owner-error';

const TAKEN: Record<string, string> = {
  '1E950F': 'ATmega328P',
  '1E9514': 'ATmega328',
  '1E9516': 'ATmega328PB',
};
const REFUSED: Record<string, string> = { '1E9406': 'ATmega168', '1E940B': 'ATmega168P' };

/** Returns the chip's name, or refuses a chip that cannot run a box. */
export function requireChip(signature: Uint8Array): string {
  const digits = Buffer.from(signature).toString('hex').toUpperCase();
  const taken = TAKEN[digits];
  if (taken) return taken;
  throw new OwnerError(
    `This board has an ${REFUSED[digits] ?? `unknown chip (signature ${digits})`}, so nothing was written to it.`,
    'Use an Uno, a Nano or a 5 V Pro Mini with an ATmega328P, 328 or 328PB.',
  );
}
