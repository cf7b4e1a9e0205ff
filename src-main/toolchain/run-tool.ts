import { execFile } from 'node:child_process';
import { join } from 'node:path';

const TIMEOUT_MS = 120_000;

export interface Toolchain {
  /** In the owner's words. */
  name: string;
  /** The folder of avr-gcc. */
  bin: string;
  /** The folder of Arduino's AVR core, which holds `cores` and `variants`. */
  hardware: string;
  moreFlags: string[];
}

export interface ToolResult {
  isDone: boolean;
  printed: string;
}

/** With no shell between, so that no name in `flags` is ever taken for a command. */
export function runTool({ bin }: Toolchain, tool: string, flags: string[], cwd: string): Promise<ToolResult> {
  // Its messages are parsed, so they must be in English.
  const options = { cwd, env: { ...process.env, LC_ALL: 'C' }, timeout: TIMEOUT_MS, windowsHide: true };
  return new Promise<ToolResult>((resolve) => {
    execFile(join(bin, tool), flags, options, (failure, _, printed) =>
      resolve({ isDone: !failure, printed: printed || (failure?.message ?? '') }),
    );
    // A program for another processor is refused by a throw.
  }).catch((failure: unknown) => ({ isDone: false, printed: String(failure) }));
}
