/** Writes a design's records as C++ for a person to read. */
import { itemType, type RecordType } from '../../model/records/record-type';
import { characterOf, DEGREE_CODE, FIRST_LETTER } from '../../model/text/letters';
import { encodeValue, FIRST_VALUE, VALUE_MARK, valueMacro } from '../../model/text/text';
import { FIRST_COUNTER_VALUE, FIRST_DIAL_VALUE } from '../../model/text/values';
import type { Block, Cell, Records, Row } from '../records/encode';

const RULE = '-'.repeat(96);

/** The owner's text in a comment. The closing quote keeps a backslash from joining the next line to it. */
export const commentText = (text: string): string => `"${text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ')}"`;

export function writeRecords({ blocks, roles, ownValues }: Records): string {
  const names = [...roles.values()].map(
    (numbers) => `enum { ${[...numbers.values()].map(({ spelling }) => spelling).join(', ')} };`,
  );
  const isShared = (block: Block): boolean => block.kind === 'scalars' && block.isShared;
  const shared = blocks.filter(isShared).map((block) => declare(block, new Set(), ownValues));

  const paragraphs = [
    heading('Names'),
    `// The rest of the design calls the parts by these.\n${names.map(wrapList).join('\n')}`,
  ];
  if (ownValues.size > 0) paragraphs.push(nameValues(ownValues));
  if (shared.length > 0) paragraphs.push(`// Lamps that light together.\n${shared.join('\n')}`);
  const explained = new Set<RecordType>();
  let chapter = '';
  for (const block of blocks.filter((each) => !isShared(each))) {
    if (chapterOf(block) !== chapter) paragraphs.push(heading((chapter = chapterOf(block))));
    paragraphs.push(describe(block) + declare(block, explained, ownValues));
  }
  return `${paragraphs.join('\n\n')}\n`;
}

type OwnValues = Records['ownValues'];

function nameValues(values: OwnValues): string {
  const lines = [...values.values()].flatMap(({ number, spelling }) => {
    const isCounter = number >= FIRST_COUNTER_VALUE;
    const value = isCounter
      ? `counterValue(${number - FIRST_COUNTER_VALUE})`
      : `dialValue(${number - FIRST_DIAL_VALUE})`;
    return [
      `constexpr Value ${spelling} = ${value};`,
      `#define TEXT_OF_${spelling} "${octal(encodeValue(number))}"`,
    ];
  });
  return `// The counters and dials, for steps and for texts.\n${lines.join('\n')}`;
}

const octal = (text: string): string =>
  [...text].map((character) => `\\${character.charCodeAt(0).toString(8)}`).join('');

const heading = (title: string): string => `// ${`--- ${title} ${RULE}`.slice(0, RULE.length)}`;

function chapterOf({ name, path: [first, second] }: Block): string {
  if (name === 'anyOrder' || name === 'readiness') return 'Before a game';
  if (first === 'parts') return 'Parts and their pins';
  if (first === 'stages')
    return typeof second === 'number' ? `Stage ${second + 1}` : 'The order of the stages';
  if (first === 'owner' || first === 'lockOut' || first === 'timeLimit') return 'Around the game';
  if (first === 'cues')
    return second === 'reward' || second === 'lowBattery' ? 'The reward' : 'Before a game';
  return 'Putting it all together';
}

function describe(block: Block): string {
  if (block.kind === 'ram') return '// Working memory for the engine.\n';
  const { shape, path } = block;
  const isPieceOfStep = path.includes('cues') && path.at(-2) !== 'cues';
  return shape?.help && !isPieceOfStep ? `// ${shape.title}. ${shape.help}\n` : '';
}

function declare(block: Block, explained: Set<RecordType>, values: OwnValues): string {
  switch (block.kind) {
    case 'ram':
      return `${block.cpp} ${block.name}[${block.count}];`;
    case 'text':
      return `constexpr char ${block.name}[] PROGMEM = ${stringLiteral(block.text, values)};`;
    case 'scalars':
      return wrapList(
        `constexpr ${itemType(block.of)} ${block.name}[] PROGMEM = { ${block.values.map(({ spelling }) => spelling).join(', ')} };`,
      );
    case 'rows': {
      const start = `constexpr ${block.of.name} ${block.name}${block.isList ? '[]' : ''} PROGMEM = `;
      if (!block.isList) return block.rows.map((row) => `${start}${rowInFull(row, '')};`).join('');
      const isWide = block.rows.some((row) => !row.family && rowInLine(row).length > RULE.length);
      const rows = block.rows.map((row) =>
        isWide ? `  ${rowInFull(row, '  ')},` : `${legend(row, explained)}  ${rowInLine(row)},`,
      );
      return `${start}{\n${rows.join('\n')}\n};`;
    }
  }
}

function wrapList(line: string): string {
  if (line.length <= RULE.length) return line;
  const [, start, items = ''] = /^(.*?\{) (.*) \};$/.exec(line) ?? [];
  const lines = `${items},`.match(/\S.{0,90}?(?<=.{70}),|\S.*,/g) ?? [];
  return `${start}\n${lines.map((text) => `  ${text}\n`).join('')}};`;
}

/** Values and the degree sign are macros between the quotes, and other letters are codes. Two question marks could begin a trigraph. */
function stringLiteral(text: string, values: OwnValues): string {
  const pieces = (text.match(new RegExp(`[ -~]+|${VALUE_MARK}?[^]`, 'g')) ?? ['']).map((piece) => {
    const code = piece.charCodeAt(0);
    if (piece.startsWith(VALUE_MARK)) {
      const own = values.get(piece.charCodeAt(1) - FIRST_VALUE);
      return own ? `TEXT_OF_${own.spelling}` : valueMacro(piece.charCodeAt(1));
    }
    if (code === DEGREE_CODE) return 'DEGREE_SIGN';
    if (code >= FIRST_LETTER) return `"\\${code.toString(8)}" /* ${characterOf(code)} */`;
    if (code >= FIRST_VALUE) return valueMacro(code);
    if (code === 10) return '"\\n"';
    return `"${piece.replace(/["\\]|\?(?=\?)|(?<=\?)\?/g, '\\$&')}"`;
  });
  return pieces.join(' ');
}

function spell({ field, value, block }: Cell): string {
  if (value) return value.spelling;
  if (!block) return '{}';
  if (field.kind === 'pointer') return `&${block.name}`;
  // Without the braces, gcc 5 forgets the length of the array.
  return field.kind === 'text' ? block.name : `{${block.name}}`;
}

const opening = ({ type, family }: Row): string => `${family ? type.name : ''}{`;

/** Without the fields at the end that say nothing. */
function usedCells({ cells }: Row): Cell[] {
  const isEmpty = ({ value, block, field }: Cell): boolean =>
    !block &&
    !value?.number &&
    (value?.spelling === '0' || !value || 'enumerators' in field || value.spelling === 'false');
  return cells.slice(0, Math.max(1, cells.findLastIndex((cell) => !isEmpty(cell)) + 1));
}

function rowInLine(row: Row): string {
  const fields = usedCells(row).map((cell) => `.${cell.name} = ${spell(cell)}`);
  return `${opening(row)}${fields.join(', ')}}`;
}

function rowInFull(row: Row, indent: string): string {
  const lines = row.cells.map((cell) => `${indent}  .${cell.name} = ${spell(cell)},`);
  const width = Math.max(...lines.map((line) => line.length));
  const commented = lines.map(
    (line, index) => `${line.padEnd(width)}  // ${row.cells[index]?.field.about}\n`,
  );
  return `${opening(row)}\n${commented.join('')}${indent}}`;
}

/** Explains a kind of record where the reader first meets it. */
function legend(row: Row, explained: Set<RecordType>): string {
  if (explained.has(row.type)) return '';
  explained.add(row.type);
  const cells = usedCells(row);
  const width = Math.max(...cells.map(({ name }) => name.length));
  const fields = cells.map(({ name, field }) => `  //   .${name.padEnd(width)}  ${field.about}\n`);
  return `  // ${row.type.about}\n${fields.join('')}`;
}
