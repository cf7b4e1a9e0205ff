import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const CLI = join(import.meta.dirname, '../../../out/main/cli.js');

/** Starts the built `studio` command with `home` as its home folder. The caller must stop it. */
export function spawnStudio(home, args, env = {}, launcher = []) {
  const [program, ...call] = [...launcher, process.execPath, CLI, 'studio', ...args];
  const host = spawn(program, call, {
    env: { ...process.env, HOME: home, USERPROFILE: home, CACHESMITH_DATA_DIR: join(home, '.data'), ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(host, 'exit');
  const stop = async (signal?) => void (host.kill(signal), await exited);

  /** There is no address if it ended without serving. */
  const started = new Promise<{ address?: string; printed: string }>((resolve) => {
    let printed = '';
    host.stdout.on('data', (chunk) => {
      printed += chunk;
      const found = /(http:\S+)\n/.exec(printed);
      if (found) resolve({ address: found[1], printed });
    });
    exited.then(() => resolve({ printed }));
  });
  return { started, stop };
}
