import { expect, test } from 'vitest';
import { readBackNote, withNotesOf } from '../../../src-core/run/link/read-back';
import { benchOf, built, connect, example } from '../../support/boxes';

const noted = example('simon', (file) => (file.notes = 'The spare key is under the third stone.'));

test('notes change no byte of the image, so a box has none to give', async () => {
  expect(built(noted).image.bytes).toEqual(built(example('simon')).image.bytes);
  expect((await connect(benchOf(noted))).design.notes).toBeUndefined();
});

test('a design that is read back gets the notes of the same box’s file, and of no other', () => {
  const { design } = built(example('simon'));
  expect(withNotesOf(noted, design).notes).toBe(noted.notes);
  expect(withNotesOf({ ...noted, id: 'other' }, design).notes).toBeUndefined();
});

test('an owner is told of notes that an earlier release left on the box', () => {
  const { design } = built(noted);
  expect(readBackNote(design, design)).toContain('An upload takes them off');
});
