import { OwnerError } from '../../src-core/owner-error';

const CHIPS: Record<string, string> = {
  '1E950F': 'ATmega328P',
  '1E9514': 'ATmega328',
  '1E9516': 'ATmega328PB',
  '1E9406': 'ATmega168',
  '1E940B': 'ATmega168P',
};

function nameChip(signature: Uint8Array): string {
  const digits = Buffer.from(signature).toString('hex').toUpperCase();
  return CHIPS[digits] ?? `unknown chip (signature ${digits})`;
}

export function requireSignature(found: Uint8Array, expected: Uint8Array): void {
  if (Buffer.compare(found, expected) === 0) return;
  throw new OwnerError(
    `This board has an ${nameChip(found)}, so nothing was written to it.`,
    `Use an Uno or a Nano with an ${nameChip(expected)}.`,
  );
}
