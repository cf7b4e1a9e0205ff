import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Path } from './path';
import { error, type Problem } from './problem';
import { quote } from './wording';

export const LARGEST_FILE_BYTES = 1_000_000;
const DEEPEST_NESTING = 32;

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
};

/** A byte order mark becomes a space, so that offsets stay as they are. */
const withoutMark = (text: string): string => text.replace(/^\u{feff}/u, ' ');

export function parseSyntax(text: string): Syntax {
  const refuse = (message: string, offset = 0): Syntax => ({
    faults: [{ problem: error([], message), offset }],
  });
  if (text.length > LARGEST_FILE_BYTES) {
    return refuse('This file is over 1 MB, which no design is. Choose a .box.json file.');
  }
  if (text.trim() === '') return refuse('This file is empty. Choose another, or start from an example.');
  const tooDeep = findTooDeep(text);
  if (tooDeep !== undefined) {
    return refuse(`Brackets are nested more than ${DEEPEST_NESTING} deep here. Close some of them.`, tooDeep);
  }

  const errors: ParseError[] = [];
  const tree = parseTree(withoutMark(text), errors, { allowTrailingComma: true });
  // Later errors mostly follow from the first.
  const [first] = errors;
  if (first) {
    const found = quote(text.slice(first.offset, first.offset + first.length));
    const unreadable = `${found} cannot be read. Put words in straight double quotes, and write numbers as plain digits.`;
    return refuse(ADVICE[printParseErrorCode(first.error)] ?? unreadable, first.offset);
  }
  const faults = tree ? [...faultyNames(tree, [])] : [];
  return faults.length > 0 ? { faults } : { tree, faults };
}

/** Looks before the parser does, which would overflow the stack. */
function findTooDeep(text: string): number | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = text.charAt(scanner.getTokenOffset());
    if (start === '{' || start === '[') depth++;
    if (start === '}' || start === ']') depth = Math.max(0, depth - 1);
    if (depth > DEEPEST_NESTING) return scanner.getTokenOffset();
  }
  return undefined;
}

function* faultyNames(node: Node, path: Path): Generator<Syntax['faults'][number]> {
  const seen = new Set<string>();
  for (const [index, child] of (node.children ?? []).entries()) {
    const [key, value] = child.type === 'property' ? (child.children ?? []) : [undefined, child];
    const step = key ? String(key.value) : index;
    if (typeof step === 'string') {
      const fault = faultOfName(step, seen);
      if (fault) yield { problem: error([...path, step], `${quote(step)} ${fault}`), offset: child.offset };
      seen.add(step);
    }
    if (value) yield* faultyNames(value, [...path, step]);
  }
}

function faultOfName(name: string, earlier: Set<string>): string | undefined {
  // The schema would pass over it in silence.
  if (name === '__proto__') return 'cannot be a name. Rename it.';
  return earlier.has(name) ? 'is given twice here. Remove one of the two, or rename it.' : undefined;
}
