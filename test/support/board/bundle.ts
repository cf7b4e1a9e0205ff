import { join } from 'node:path';

let bundling: Promise<string> | undefined;

/** The board's process as one module. Through tsx, each board would take four times as long to start. */
export const boardProcessCode = () => (bundling ??= bundle());

async function bundle() {
  const { build } = await import('vite');
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: join(import.meta.dirname, 'board-process.ts'), write: false },
  });
  return output[0].code;
}
