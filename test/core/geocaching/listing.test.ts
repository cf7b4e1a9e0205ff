import { expect, test } from 'vitest';
import { rot13 } from '../../../src-core/base/rot13';
import { checkDesign } from '../../../src-core/build/checks/check-design';
import { listingText } from '../../../src-core/build/geocaching/listing';
import { reviewerNote } from '../../../src-core/build/geocaching/reviewer-note';
import { finderSection } from '../../../src-core/build/sheet/finder-cards';
import { EXAMPLE_NAMES } from '../../support/boxes';
import { DESIGN_NAMES, designOf } from '../../support/odd-boxes';

test.each([
  ['Under the [big] root', 'Haqre gur [big] ebbg'],
  ['AMNZ amnz @`{ 42', 'NZAM nzam @`{ 42'],
  ['Größe, café', 'Teößr, pnsé'],
  ['[one] a [two\nlines] b', '[one] n [two\nlines] o'],
  ['[never closed', '[arire pybfrq'],
  ['[slip [plain]', '[fyvc [plain]'],
])('the hint %j is hidden as %j, and comes back', (plain, hidden) => {
  expect([rot13(plain), rot13(hidden)]).toEqual([hidden, plain]);
});

test('finders are not told to solve every stage of a box that branches', () => {
  const toldOf = (name) => `${listingText(designOf(name))} ${finderSection(designOf(name)).source}`;
  expect(toldOf('copy-morse').match(/3 puzzles/g)).toHaveLength(2);
  expect(toldOf('story')).not.toContain('puzzles');
});

test('the listing says what the box is, and hides the hint', () => {
  const listing = listingText(designOf('three-puzzles'));
  expect(listing).toContain('3 puzzles, to solve one after the other');
  expect(listing).toContain('gives you the final coordinates');
  expect(listing).toContain('Hint (ROT13): Haqre gur [big] ebbg');
  expect(listing).not.toMatch(/56\.031|38\.564/);
});

test("the listing is the same whatever the answer, the name, the notes and the owner's way in", () => {
  const other = designOf('keypad-code', (file) => {
    Object.assign(file, { name: 'Try 9', notes: 'Under the stone', owner: undefined });
    file.stages[0].answers = ['9999'];
  });
  expect(listingText(other)).toBe(listingText(designOf('keypad-code')));
});

test.each([
  ['shine-a-light', 'Bring a pen and a torch (flashlight).'],
  ['switch-panel', 'Bring a pen and a magnet.'],
  // Its only reed switch is the owner's.
  ['keypad-code', 'Bring a pen.'],
])('for %s: %s', (name, words) => {
  expect(listingText(designOf(name))).toContain(words);
});

const withCode = (code) => (file) => (file.stages[0].answers = [code]);
const withReward =
  (...reward) =>
  (file) =>
    (file.cues.reward = reward);
const withHint = (name, hint, change) =>
  designOf(name, (file) => {
    change?.(file);
    file.cache = { final: 'N 49° 56.031 E 008° 38.564', hint };
  });
const warningsOfHint = (design) =>
  checkDesign(design)
    .filter(({ path }) => path.at(-1) === 'hint')
    .map(({ message }) => message);

test.each([
  ['built in 1871', 'keypad-code', 'the answer to stage 1', withCode('1871')],
  ['Think of 18-71', 'keypad-code', 'the answer to stage 1', withCode('1871')],
  ['1, then 8, then 7, then 1', 'keypad-code', 'the answer to stage 1', withCode('1871')],
  ['Try [o p e n]', 'morse-key', 'the answer to stage 1'],
  // ROT13 would put it there in plain.
  ['Gel bcra', 'morse-key', 'the answer to stage 1'],
  ['Ends in 564', 'keypad-code', 'a part of the final'],
  ['Near N 49° 56', 'keypad-code', 'a part of the final'],
  ['49.9338 will do', 'keypad-code', 'a part of the final'],
  ['Padlock: 4 1 7', 'keypad-code', 'what a winner is told', withReward({ do: 'show', text: 'Use 417 now' })],
  [
    'An acorn helps',
    'keypad-code',
    'what a winner is told',
    withReward({ do: 'show', text: 'The word is ACORN' }),
  ],
  [
    'Dial 90562',
    'keypad-code',
    'your way in',
    (file) => (file.owner.keys = [...'90562'].map((key) => `pad.${key}`)),
  ],
  ['Just say open', 'morse-key', 'the answer to stage 1'],
  ['--- .--. . -.', 'morse-key', 'the answer to stage 1'],
  ['It is a LA\u0308RCH', 'quiz', 'the answer to stage 1'],
  ['2, 3, 1', 'quiz', 'the answer to stage 1'],
  ['White, green, red, yellow and then black', 'wire-cut', 'the answer to stage 1'],
  ['Set 1 0 1 1', 'switch-panel', 'the answer to stage 1'],
  ['Turn it past 650', 'switch-panel', 'the answer to stage 1'],
  ['400 200 200 400 800 400', 'secret-knock', 'the answer to stage 1'],
  ['Press 1234567', 'ring-word', 'the answer to stage 1'],
  ['Carry it to 55.412', 'reverse-geocache', 'the answer to stage 1'],
  ['The year 2000', 'three-puzzles', 'the answer to stage 3'],
  [
    'Top, left and top again',
    'simon',
    'the answer to stage 1',
    (file) =>
      Object.assign(file.stages[0], {
        sequence: 'fixed',
        fixedKeys: ['top', 'left', 'top'],
        levels: [{ length: 3 }],
      }),
  ],
])('the hint %j of %s holds %s, and is left out', (hint, name, what, change) => {
  const design = withHint(name, hint, change);
  expect(listingText(design)).toBe(listingText(withHint(name, undefined, change)));
  expect(warningsOfHint(design)).toEqual([expect.stringContaining(`holds ${what},`)]);
});

test.each(EXAMPLE_NAMES)('a hint that gives nothing away stays in the listing of %s', (name) => {
  const design = withHint(name, 'Behind the beech, 20 steps from the path');
  expect(listingText(design)).toContain('Oruvaq gur orrpu, 20 fgrcf');
  expect(warningsOfHint(design)).toEqual([]);
});

const [OPEN, FINAL] = [
  { do: 'open', lock: 'latch' },
  { do: 'show', text: '{final}' },
];

test.each([
  ['it unlocks and gives you the final coordinates.', [OPEN, { do: 'repeat', steps: [FINAL] }]],
  ['it gives you the final coordinates.', [FINAL]],
  ['it unlocks by itself.', [OPEN, { do: 'if', value: 'finder', atMost: 1, steps: [FINAL] }]],
  ['note what it tells you.', [{ do: 'show', text: 'Use 417' }]],
  [undefined, []],
])('the listing and the card promise what the reward gives: %s', (promise, reward) => {
  const design = withHint('keypad-code', undefined, (file) => {
    file.cues.reward = reward;
    file.owner.cues = { entered: [OPEN, FINAL] };
  });
  for (const text of [listingText(design), finderSection(design).source]) {
    expect(/When you succeed, (.*?\.)/.exec(text)?.[1]).toBe(promise);
    expect(/unlocks|has locked/.test(text)).toBe(reward.includes(OPEN));
  }
});

test('the reviewer gets the answers, the final and its distance', () => {
  const design = designOf('three-puzzles', (file) =>
    Object.assign(file.cache, { gcCode: ' gc9gnke', posted: 'n49 55.031 e8 38.564' }),
  );
  const note = reviewerNote(design);
  expect(note).toContain('(GC9GNKE)');
  expect(note).toContain('Posted at: N 49° 55.031 E 008° 38.564\nFinal: N 49° 56.031 E 008° 38.564');
  // A minute of latitude.
  expect(note).toContain('1.85 km (1.15 miles) from the posted point');
  expect(note).toContain(`Enter ${design.stages.find(({ puzzle }) => puzzle === 'code').answers[0]}`);
  expect(note).toMatch(/Reward, on the screen: .*N 49° 56.031 E 008° 38.564/);
});

test("the reviewer learns nothing of the owner's way in or notes", () => {
  const note = reviewerNote(designOf('keypad-code', (file) => (file.notes = 'Under the stone')));
  expect(note).toBe(reviewerNote(designOf('keypad-code', (file) => delete file.owner)));
});

test.each(DESIGN_NAMES)('the texts of %s have no gaps', (name) => {
  const design = designOf(name);
  expect(`${listingText(design)}\n${reviewerNote(design)}`).not.toMatch(
    /undefined|NaN|\[object|\n\n\n|: \.(?![.-])/,
  );
});
