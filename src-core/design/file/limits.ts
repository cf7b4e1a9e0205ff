/** What no design can reach and still fit a board. Past these a text is refused before any work is done on it. */
import { createScanner } from 'jsonc-parser';

const DEEPEST_NESTING = 32;
/** A step, note or level takes six bytes of flash at the least, and the engine needs its share of the 32 KB. */
const MOST_GROUPS = 5000;
const MOST_ITEMS = 1000;
/** A board has 20 pins for them, and few parts can share one. */
export const MOST_PARTS = 64;

const TOO_DEEP = `Brackets are nested more than ${DEEPEST_NESTING} deep here. Close some of them.`;
const TOO_MANY = `By here the design has over ${MOST_GROUPS} steps, notes and other groups in { }, which no board has room for. Shorten it, or write what recurs once, in a repeat.`;
const TOO_LONG = `This has over ${MOST_ITEMS} items, far more than a box can take. Shorten it.`;

/** Looks before the parser does, which would overflow the stack. */
export function findExcess(text: string): { message: string; offset: number } | undefined {
  const scanner = createScanner(text, true);
  const open: { offset: number; commas: number }[] = [];
  let groups = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const sign = text.charAt(offset);
    if (sign === '{' || sign === '[') open.push({ offset, commas: 0 });
    if (sign === '}' || sign === ']') open.pop();
    if (open.length > DEEPEST_NESTING) return { message: TOO_DEEP, offset };
    if (sign === '{' && ++groups > MOST_GROUPS) return { message: TOO_MANY, offset };
    const holder = open.at(-1);
    if (sign === ',' && holder && ++holder.commas > MOST_ITEMS)
      return { message: TOO_LONG, offset: holder.offset };
  }
  return undefined;
}
