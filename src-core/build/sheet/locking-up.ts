/** What the finders' card says about leaving the box locked. */
import { locksThat, SECOND_CHANCE_MS } from '../../design/box/relocking';
import type { Parts } from '../../model/box/parts';

export function lockingUp(parts: Parts): string {
  const within = `within ${SECOND_CHANCE_MS / 1000} seconds`;
  const orElse = 'to draw it back, or else solve the puzzle again.';
  if (locksThat(parts, 'boltByPress').length > 0)
    return `Shut the lid, then press a button, and check that it has locked. If the bolt is in the way of the lid, press again ${within} ${orElse}`;
  if (locksThat(parts, 'boltByLid').length > 0)
    return `Hold the lid shut until you hear it lock, and check that it has. If the bolt has missed, lift the lid ${within} ${orElse}`;
  if (locksThat(parts, 'untilPress').length > 0)
    return 'Close the box, press a button to lock it, and check that it has locked.';
  return 'Close the box, and check that it has locked.';
}
