/** `npm test [-- FILTER]`: installs if need be, then runs Vitest, which builds once. */
import { installIfNeeded, requireNode, runScript } from './prepare.js';

requireNode();
installIfNeeded();
runScript('node_modules/vitest/vitest.mjs', ['run', ...process.argv.slice(2)]);
