import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch-folder';

const ROOT = join(import.meta.dirname, '../..');

export const SIMON_TEXT = readFileSync(join(ROOT, 'resources/examples/simon.box.json'), 'utf8');

/** The built `studio` command, in a home folder of its own that holds `text` as simon.box.json. */
export async function startHost({
  text = SIMON_TEXT,
  hasFile = true,
  flags = ['--browser', '--no-open'],
  env = {},
} = {}) {
  const home = scratchFolder();
  const file = join(home, 'simon.box.json');
  writeFileSync(file, text);
  const host = spawn(
    process.execPath,
    [join(ROOT, 'out/main/cli.js'), 'studio', ...(hasFile ? [file] : []), ...flags],
    {
      env: {
        ...process.env,
        HOME: home,
        USERPROFILE: home,
        CACHESMITH_DATA_DIR: join(home, '.data'),
        ...env,
      },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exited = once(host, 'exit');
  const stop = async (signal?) => void (host.kill(signal), await exited);
  onTestFinished(() => stop());

  let printed = '';
  const address: string | undefined = await new Promise((resolve) => {
    host.stdout.on('data', (chunk) => {
      printed += chunk;
      const found = /(http:\S+)\n/.exec(printed);
      if (found) resolve(found[1]);
    });
    exited.then(() => resolve(undefined));
  });
  return { home, file, address, printed, stop, onDisk: () => readFileSync(file, 'utf8') };
}
