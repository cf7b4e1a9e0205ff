/** `npm test [-- [--thorough] WORD]`: installs if need be, builds, and runs Vitest. */
import { build, installIfNeeded, requireNode, runScript } from './prepare.js';

/** `--long` is its older name. */
const isThoroughFlag = (arg) => arg === '--thorough' || arg === '--long';

const args = process.argv.slice(2).filter((arg) => !isThoroughFlag(arg));
const isThorough = process.argv.some(isThoroughFlag);

requireNode();
installIfNeeded();
// Tests of the command line and the studio run what is in out/.
if (!process.env.SKIP_BUILD) build();

const { parseCLI } = await import('vitest/node');
const { filter, options } = parseCLI(['vitest', 'run', ...args]);
// A word is looked for in every tier.
if (!options.project && filter.length === 0 && !isThorough) args.push('--project=quick');

runScript('node_modules/vitest/vitest.mjs', ['run', ...args], {
  env: { ...process.env, ...(isThorough && { THOROUGH: '1' }) },
});
