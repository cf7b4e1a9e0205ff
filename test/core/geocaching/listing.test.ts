import { expect, test } from 'vitest';
import { listingText } from '../../../src-core/geocaching/listing';
import { reviewerNote } from '../../../src-core/geocaching/reviewer-note';
import { rot13 } from '../../../src-core/geocaching/rot13';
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
  expect(`${listingText(design)}\n${reviewerNote(design)}`).not.toMatch(/undefined|NaN|\[object|\n\n\n|: \./);
});
