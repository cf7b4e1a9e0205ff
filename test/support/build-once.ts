import { build } from '../../scripts/prepare.js';

/** Tests of the command line and the studio run what is in out/. `SKIP_BUILD=1` leaves that as it is. */
export function setup() {
  if (!process.env.SKIP_BUILD) build();
}
