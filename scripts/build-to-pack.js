/** npm's `prepare`, the only script that an install from git runs. It builds for a package, but not for `npm ci`. */
import { build, hasTools, install, requireNode } from './prepare.js';

const { _PACOTE_NO_PREPARE_: isFromGit, npm_config_global, npm_config_install_links } = process.env;

// npm would link the command to its temporary clone, delete the clone, and report success (npm/cli#3692).
if (isFromGit && npm_config_global === 'true' && npm_config_install_links !== 'true') {
  console.error('To install Cachesmith globally from git, add --install-links to the command.');
  process.exit(1);
}

// npm sets this when it packs or links the package, and not when it only installs what the package needs.
if (process.env.npm_package_resolved) {
  requireNode();
  if (!hasTools()) install();
  build();
}
