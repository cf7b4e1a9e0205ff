/** `npm test [-- [--long] FILTER]`: installs if need be, then runs Vitest, which builds once. */
import { installIfNeeded, requireNode, runScript } from './prepare.js';

const args = process.argv.slice(2);
const filters = args.filter((arg) => arg !== '--long');

requireNode();
installIfNeeded();
runScript('node_modules/vitest/vitest.mjs', ['run', ...filters], {
  env: { ...process.env, ...(args.includes('--long') && { LONG_RUN: '1' }) },
});
