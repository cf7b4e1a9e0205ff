import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { explainFileError } from '../../files/file-errors';

const STANDARD_OUTPUT = 1;
const PROGRESS_BAR_CELLS = 24;
const CLEAR_LINE = '\r\x1b[K';

/** Control and direction characters, with which a design's text could steer the terminal or forge a line. */
const STEERING = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Spells them out as JSON would, so a line of JSON keeps its meaning. */
export const asPlainText = (text: string): string =>
  text.replace(STEERING, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Fails where the output goes to a file that cannot take it all, which Node's own stream would not notice. */
export function say(line: string): void {
  const text = `${asPlainText(line)}\n`;
  const isTerminalOrPipe = process.stdout instanceof Socket;
  try {
    if (isTerminalOrPipe) process.stdout.write(text);
    else writeFileSync(STANDARD_OUTPUT, text);
  } catch (error) {
    throw explainFileError(error, 'write', 'the output');
  }
}

export function complain(line: string): void {
  process.stderr.write(`${asPlainText(line)}\n`);
}

export type ShowProgress = (label: string, fraction: number) => void;

/** Shows a bar on standard error while the work lasts, if that is a terminal. */
export async function withProgress<T>(work: (show: ShowProgress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return work(() => undefined);
  try {
    return await work((label, fraction) => {
      const bar = '#'.repeat(Math.round(fraction * PROGRESS_BAR_CELLS)).padEnd(PROGRESS_BAR_CELLS, '-');
      process.stderr.write(`${CLEAR_LINE}[${bar}] ${Math.round(fraction * 100)}% ${label}`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
