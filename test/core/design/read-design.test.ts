import { describe, expect, test } from 'vitest';
import { oneOf, quote } from '../../../src-core/base/wording';
import { BOARD_NAMES } from '../../../src-core/catalog/boards/list';
import { applyEdits } from '../../../src-core/design/file/edit-text';
import { designJsonSchema, designShape } from '../../../src-core/design/schema/design';
import { compile } from '../../../src-core/run/compile';
import { example, exampleText } from '../../support/boxes';

const SIMON = exampleText('simon');
const clean = compile(SIMON);

test('the Simon box has no problem', () => {
  expect(clean.problems).toEqual([]);
  expect(clean.image.flashBytes).toBeGreaterThan(0);
});

describe('as people save and type it, it gives the same image:', () => {
  test.each([
    ['a byte order mark', `\u{feff}${SIMON}`],
    ['CRLF', SIMON.replaceAll('\n', '\r\n')],
    ['comments', `// mine\n${SIMON.replace('"parts"', '/* wiring */ "parts"')}`],
    ['trailing commas', SIMON.replaceAll(' }', ', }')],
    ['pins as numbers', SIMON.replace(/"D(\d+)"/g, '$1')],
    ['pins in lower case', SIMON.replace(/"D(\d+)"/g, '" d$1"')],
    ['numbers in quotes', SIMON.replace(/: (\d+)/g, ': "$1"')],
    [
      'choices in capitals',
      SIMON.replace(/"(uno|button|memory|fresh|show|any|press|blue)"/g, (word) => word.toUpperCase()),
    ],
    ['no-break spaces, as pasted from a mail', SIMON.replaceAll(' ', '\u{a0}')],
    ['a decimal comma in quotes', SIMON.replace('"echoMs": 150', '"echoMs": "150,00"')],
    ['fields in another order', SIMON.replace('"length": 4, "showMs": 150', '"showMs": 150, "length": 4')],
  ])('%s', (_name, text) => {
    expect(text).not.toBe(SIMON);
    expect(compile(text).image?.id).toBe(clean.image.id);
  });
});

describe('a fault is named, with its line and column:', () => {
  test.each([
    ['"gapMs": 2000', '"gapms": 2000', 'Did you mean "gapMs"?', 30, 39],
    ['"gapMs": 2000', '"gapMs": 20000', 'must be a whole number from 0 to 10000 ms, not 20000', 30, 39],
    ['"gapMs": 2000', '"gapMs": "2,000"', 'not "2,000"', 30, 39],
    ['"gapMs": 2000', '"gapMs": 2000, "gapMs": 1', '"gapMs" is given twice', 30, 54],
    ['"gapMs": 2000', '"gapMs": 2.000', '2.000 could mean 2000 or 2.', 30, 48],
    ['"gapMs": 2000', '"gapMs": 2,000', 'cannot have a comma in it', 30, 50],
    ['"D12"', '012', 'cannot start with 0', 15, 45],
    ['Four-button', 'Four\tbutton', 'has a tab', 3, 11],
    ['Four-button', 'C:\\users', 'backslash', 3, 11],
    ['"length": 4, ', '', 'Length (length) is missing', 30, 9],
    ['"board": "uno",', '"board": "uno"', 'A comma is missing', 5, 3],
    ['"uno"', '“uno”', 'straight double quotes', 4, 12],
    ['"uno"', '"mega"', `must be ${oneOf(BOARD_NAMES.map(quote))}, not "mega"`, 4, 3],
    ['"type": "speaker"', '"type": "speeker"', 'not "speeker"', 15, 18],
    ['"D12"', '"D31"', 'a pin such as', 15, 37],
    ['"speaker":', '"my.speaker":', 'cannot be the name of a part', 15, 5],
    ['"speaker":', '"__proto__":', '"__proto__" cannot be', 15, 5],
  ])('%s as %s', (from, to, words, line, column) => {
    const { problems, image } = compile(SIMON.replace(from, to));
    expect(problems).toMatchObject([
      { severity: 'error', message: expect.stringContaining(words), line, column },
    ]);
    expect(image).toBeUndefined();
  });
});

test.each([
  ['"gapMs": 2000', '"gapms": 2000'],
  ['"type": "speaker"', '"type": "speeker"'],
  ['"echoMs": 150', '"echoMs": 150.2'],
  ['"lamp": "topLight"', '"lamp": "topLite"'],
  ['"echoMs": 150', '"echoMs": 150, "zzz": []'],
])('the fix for %s as %s brings the design back', (from, to) => {
  const broken = SIMON.replace(from, to);
  expect(compile(applyEdits(broken, compile(broken).problems[0].fix.edits)).image?.id).toBe(clean.image.id);
});

test('a newer format is refused by name, and offers nothing to edit', () => {
  const { problems, draft } = compile(SIMON.replace('"format": 1', '"format": 2, "warp": true'));
  expect(problems).toMatchObject([{ message: expect.stringMatching(/format 2.*Update Cachesmith/) }]);
  expect(draft).toBeUndefined();
});

test.each([
  ['', 'is empty'],
  ['// nothing', 'value is missing'],
  ['[]', 'must be a group of fields'],
  ['null', 'must be a group of fields'],
  ['['.repeat(100_000), 'nested more than 32'],
  [' '.repeat(1_000_001), 'over 1 MB'],
  [`// ${'ä'.repeat(500_000)}\n${SIMON}`, 'over 1 MB'],
  [`{ "stages": [${'0,'.repeat(1001)}] }`, 'over 1000 items'],
  [`{ "parts": { ${Array.from({ length: 65 }, (_, index) => `"p${index}": {}`)} } }`, 'over 64 parts'],
])('what is no design at all is refused (%#)', (text, words) => {
  expect(compile(text).problems).toMatchObject([{ message: expect.stringContaining(words) }]);
});

describe('a repeat', () => {
  const repeat = (steps, times = 10_000) => ({ do: 'repeat', times, steps });
  const waits = (count) => Array.from({ length: count }, (_, index) => ({ do: 'wait', ms: index + 1 }));
  const withReward = (step) =>
    compile(JSON.stringify(example('simon', ({ cues }) => cues.reward.push(step))));

  test('takes no more room for playing more often', () => {
    const [twice, often] = [2, 10_000].map(
      (times) => withReward(repeat([repeat([repeat([repeat(waits(2), times)], times)], times)], times)).image,
    );
    expect(often.flashBytes - twice.flashBytes).toBeLessThan(20);
  });

  test.each([
    ['too deep', repeat([repeat([repeat([repeat([repeat(waits(1))])])])]), 'at most 4 deep'],
    ['too often', repeat(waits(1), 1e9), 'from 1 to 10000'],
    ['too long for the board', repeat(Array(5).fill(repeat(waits(200)))), 'has room for 32256'],
    ['too long for any board, unread', repeat(Array(30).fill(repeat(waits(200)))), 'over 5000 steps'],
  ])('is refused when it is %s', (_name, step, words) => {
    expect(withReward(step).problems).toMatchObject([{ message: expect.stringContaining(words), line: 1 }]);
  });
});

test('a flood of faults is cut at a hundred, and none can steer a terminal', () => {
  const fields = Array.from({ length: 900 }, (_, index) => `"\\u001b[2J${index}": 0`);
  const { problems } = compile(`{ "format": 1, ${fields.join(',\n')} }`);
  expect(problems).toHaveLength(100);
  expect(problems[0].message).not.toContain('\u001b');
});

test('the JSON Schema carries the ranges and help', () => {
  expect(designJsonSchema().properties.sleepAfterMs).toMatchObject({
    title: 'Sleep after',
    default: 120_000,
    anyOf: [{ minimum: 5000 }, { const: 'never' }],
  });
});

test('defaults stay as they are within format 1', async () => {
  const seen = new Set();
  function* defaults(shape, path) {
    if (shape.default !== undefined) yield `${path} = ${JSON.stringify(shape.default)}\n`;
    if (seen.has(shape)) return;
    if (shape.kind === 'variant') seen.add(shape);
    if (shape.item) yield* defaults(shape.item, shape.item.title === 'Step' ? 'step' : path);
    for (const [name, inner] of Object.entries(shape.fields ?? shape.variants ?? {})) {
      yield* defaults(inner, path ? `${path}.${name}` : name);
    }
  }
  await expect([...defaults(designShape, '')].sort().join('')).toMatchFileSnapshot('format-1-defaults.txt');
});
