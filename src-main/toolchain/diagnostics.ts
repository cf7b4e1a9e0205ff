import { basename } from 'node:path';
import type { Diagnostic } from '../../src-core/studio/contract/sketch';
import type { ToolResult } from './run-tool';

const MOST_DIAGNOSTICS = 50;
const FROM_COMPILER = /^(.+?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*)$/;
const CAUSE = /^(.+?):(\d+):(\d+): +required from here$/;
const REFUSAL = /\.h:\d+:\d+: error: static assertion failed: (.*)$/;
const FROM_LINKER = /^(?:(.+?):(\d+): )?.*?((?:undefined reference to|multiple definition of|region ).*)$/;

/** What a tool printed, with a place for whatever is in the file `inoName`. A failure always gives an error. */
export function diagnosticsOf({ isDone, printed }: ToolResult, inoName: string): Diagnostic[] {
  const lines = printed.split(/\r?\n/);
  const all = [...new Set(lines)].flatMap((line) => parseLine(line, inoName) ?? []);
  const found = causesAmong(all, refusalsIn(lines, inoName));
  if (!isDone && !found.some(isError))
    found.push({ severity: 'error', message: printed.trim().slice(0, 500) });
  return [...found.filter(isError), ...found.filter((one) => !isError(one))].slice(0, MOST_DIAGNOSTICS);
}

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** One fault in a design sets off many more in the headers that read it, and those would only confuse. */
function causesAmong(all: Diagnostic[], refusals: Diagnostic[]): Diagnostic[] {
  const isInSketch = ({ line }: Diagnostic): boolean => line !== undefined;
  const inSketch = all.filter(isInSketch);
  if (inSketch.some(isError)) return [...refusals.filter(isInSketch), ...inSketch];
  return refusals.length > 0 ? [...refusals, ...inSketch] : all;
}

/** What the engine's headers say is wrong with a design, at the line of the sketch that led there if one did. */
function refusalsIn(lines: string[], inoName: string): Diagnostic[] {
  const refusals = new Map<string, Diagnostic>();
  let place = {};
  for (const printed of lines) {
    const [, file = '', line, column] = CAUSE.exec(printed) ?? [];
    if (line) place = basename(file) === inoName ? { line: Number(line), column: Number(column) } : {};
    const [, message] = REFUSAL.exec(printed) ?? [];
    if (message) refusals.set(message, { severity: 'error', message, ...place });
  }
  return [...refusals.values()];
}

function parseLine(printed: string, inoName: string): Diagnostic | undefined {
  const compiler = FROM_COMPILER.exec(printed);
  const linker = FROM_LINKER.exec(printed);
  const [, file, line] = compiler ?? linker ?? [];
  const message = compiler?.[5] ?? linker?.[3];
  if (!message) return undefined;
  const severity = compiler?.[4] === 'warning' ? 'warning' : 'error';
  if (file && basename(file) === inoName)
    return { severity, message, line: Number(line), column: Number(compiler?.[3] ?? 1) };
  // A warning about the engine or the core is nothing that the owner can mend here.
  if (severity === 'warning') return undefined;
  return { severity, message: file ? `${basename(file)}, line ${line}: ${message}` : message };
}
