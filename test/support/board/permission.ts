import { chmodSync } from 'node:fs';

/** Put before a command, this holds it to a file's permissions, which root would otherwise pass by. */
export const AS_PLAIN_USER =
  process.getuid?.() === 0
    ? ['setpriv', '--inh-caps=-all', '--bounding-set=-dac_override,-dac_read_search']
    : [];

/** Shuts the user out of the board's port, as where they are not in its group. Returns what lets them in. */
export function denyPort({ port }) {
  chmodSync(port, 0o000);
  return () => chmodSync(port, 0o600);
}
