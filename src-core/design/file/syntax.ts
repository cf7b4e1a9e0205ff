import { strToU8 } from 'fflate';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Path } from '../../base/path';
import { quote } from '../../base/wording';
import { error, type Problem } from '../../model/schema/problem';
import { findExcess } from './limits';

export const LARGEST_FILE_BYTES = 1_000_000;

export interface Syntax {
  /** Only when there is no fault. */
  tree?: Node;
  faults: { problem: Problem; offset: number }[];
}

const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this. Add it.',
  ColonExpected: 'A colon is missing after the name of this field. Add it.',
  ValueExpected: 'A value is missing here. Add one, or remove the stray comma.',
  PropertyNameExpected: 'The name of a field belongs here. Write it in straight double quotes.',
  CloseBraceExpected: 'A closing } is missing. Add it.',
  CloseBracketExpected: 'A closing ] is missing. Add it.',
  EndOfFileExpected:
    'There is more text after the end of the design. Remove it, or the } that came too early.',
  UnexpectedEndOfString: 'This text has no closing quote on its line. Add it.',
  UnexpectedEndOfComment: 'This comment is never closed. End it with */.',
  InvalidEscapeCharacter: 'A backslash in a text must be written twice.',
  InvalidUnicode: 'A backslash in a text must be written twice.',
  InvalidCharacter: 'This text has a tab or another control character in it. Use a space.',
};

/** A byte order mark, and the no-break spaces of a web page or mail, become spaces. Offsets stay as they are. */
export const withPlainSpaces = (text: string): string => text.replace(/^\u{feff}|[\u{a0}\u{202f}]/gu, ' ');

export function parseSyntax(typed: string): Syntax {
  const refuse = (message: string, offset = 0): Syntax => ({
    faults: [{ problem: error([], message), offset }],
  });
  if (strToU8(typed).length > LARGEST_FILE_BYTES) {
    return refuse('This file is over 1 MB, which no design is. Choose a .box.json file.');
  }
  const text = withPlainSpaces(typed);
  if (text.trim() === '') return refuse('This file is empty. Choose another, or start from an example.');
  const excess = findExcess(text);
  if (excess) return refuse(excess.message, excess.offset);

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  // Later errors mostly follow from the first.
  const [first] = errors;
  if (first) return refuse(adviceOn(first, text), first.offset);
  const faults = tree ? [...ambiguities(tree, [], text)] : [];
  return faults.length > 0 ? { faults } : { tree, faults };
}

function adviceOn({ error: code, offset, length }: ParseError, text: string): string {
  const found = text.slice(offset, offset + length);
  // The parser takes 2,5 and 0815 for two numbers each, and stumbles over the second.
  const before = /^\d/.test(found) ? text.slice(0, offset).slice(-2) : '';
  if (/\d,/.test(before)) return 'A number cannot have a comma in it. Write it like 2000 or 2.5.';
  if (before.endsWith('0')) return 'A number cannot start with 0. Leave that out, or put it all in quotes.';
  return (
    ADVICE[printParseErrorCode(code)] ??
    `${quote(found)} cannot be read. Put words in straight double quotes, and write numbers as plain digits.`
  );
}

/** What is good JSON, but may not say what the owner meant. */
function* ambiguities(node: Node, path: Path, text: string): Generator<Syntax['faults'][number]> {
  const number = node.type === 'number' ? text.slice(node.offset, node.offset + node.length) : '';
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(number)) {
    const message = `${number} could mean ${number.replace('.', '')} or ${Number(number)}. Write one of those.`;
    yield { problem: error(path, message), offset: node.offset };
  }
  const seen = new Set<string>();
  for (const [index, child] of (node.children ?? []).entries()) {
    const [key, value] = child.type === 'property' ? (child.children ?? []) : [undefined, child];
    const step = key ? String(key.value) : index;
    if (typeof step === 'string') {
      const fault = faultOfName(step, seen);
      if (fault) yield { problem: error([...path, step], `${quote(step)} ${fault}`), offset: child.offset };
      seen.add(step);
    }
    if (value) yield* ambiguities(value, [...path, step], text);
  }
}

function faultOfName(name: string, earlier: Set<string>): string | undefined {
  // The schema would pass over it in silence.
  if (name === '__proto__') return 'cannot be a name. Rename it.';
  return earlier.has(name) ? 'is given twice here. Remove one of the two, or rename it.' : undefined;
}
