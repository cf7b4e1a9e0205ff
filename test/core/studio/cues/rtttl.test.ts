import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OwnerError } from '../../../../src-core/base/owner-error';
import { stepMs } from '../../../../src-core/catalog/steps/length';
import { stepSchema } from '../../../../src-core/catalog/steps/list';
import { hzOfName, noteAt } from '../../../../src-core/studio/cues/note-names';
import { parseRtttl, ringtonesIn, tuneOf } from '../../../../src-core/studio/cues/rtttl';
import { seeded } from '../../../support/effort';

test('notes have their names', () => {
  expect(['A4', 'c4', 'F#5', 'Bb3', 'b3', 'C♯4', 'H2', '440'].map(hzOfName)).toEqual([
    440,
    262,
    740,
    233,
    247,
    277,
    undefined,
    undefined,
  ]);
  expect([1318, 130, 450].map((hz) => noteAt(hz)?.name)).toEqual(['E6', 'C3', undefined]);
});

test('a ringtone is read with its lengths, dots, sharps, octaves and rests', () => {
  expect(parseRtttl('Try: one:d=4,o=5,b=120:a,8c#6,2p,a.4,16a4.')).toEqual({
    name: 'Try: one',
    notes: [
      { toneHz: 880, ms: 500 },
      { toneHz: 1109, ms: 250 },
      { ms: 1000 },
      { toneHz: 440, ms: 750 },
      { toneHz: 440, ms: 188 },
    ],
  });
});

test('it may be in quotes, in capitals, over several lines and without settings', () => {
  expect(parseRtttl(' "x: B=120, s=n :\n A ,\n H5, ";').notes).toEqual([
    { toneHz: 1760, ms: 500 },
    { toneHz: 988, ms: 500 },
  ]);
  expect(parseRtttl('::a').notes).toEqual([{ toneHz: 1760, ms: 952 }]);
});

test.each(['8f_.6', '8f_6.', '8.f#6', '8.#f6', '8f6#.', '8.F♯.6', '8f#6.,16'])('%s is 8f#6.', (note) => {
  expect(parseRtttl(`x:b=120:${note}`).notes).toEqual([{ toneHz: 1480, ms: 375 }]);
});

test.each([
  ['on lines of their own', "Up, up:d=4:c,e\r\nIt's down : o=5, b=90 :g,e,c\r\n"],
  ['on one line', "Up, up:d=4:c, e It's down:b=90:g,e,c"],
  ['wrapped, under headings', "Rising\nUp, up::c,\ne\n\nFalling tunes\nIt's down:b=90:\ng,e,\nc"],
  ['in a sketch', `char *a = "Up, up:d=4:c,e"; // first\n// b\nchar b[] = "It's down:b=90:g,"\n  "e,c";`],
  ['in a list', `tunes = [\n  'Up, up:d=4:c,e',\n  "It's down:b=90:g,e,c",\n]`],
])('two tunes %s are told apart', (_how, pasted) => {
  expect(ringtonesIn(pasted).map(({ name, text }) => [name, parseRtttl(text).notes.length])).toEqual([
    ['Up, up', 2],
    ["It's down", 3],
  ]);
});

test.each([
  ['c,d,e', 'a name, settings and notes'],
  ['x:d=4:', 'no notes'],
  ['x:d4:c', 'The setting "d4" cannot be read'],
  ['x:d=3:c', 'The setting d has a length'],
  ['x:o=12:c', 'no octave'],
  ['x:b=0:c', 'no tempo'],
  ['x::c,8x', 'Note 2, "8x", cannot be read'],
  ['x::c,d,0e', 'Note 3, "0e", has a length'],
  ['x::c,8,d', 'Note 2, "8", cannot be read'],
  ['x::c9', 'beyond what a box can play'],
  [`x::${'c,'.repeat(256)}`, 'has 256 notes'],
])('%s is refused', (text, reason) => expect(() => parseRtttl(text)).toThrow(reason));

test('any ringtone has the pitches and lengths that its notes name', () => {
  const SCALE = ['c', 'c#', 'd', 'd#', 'e', 'f', 'f#', 'g', 'g#', 'a', 'a#', 'b'];
  const [length, octave] = [fc.constantFrom(1, 2, 4, 8, 16, 32), fc.integer({ min: 4, max: 7 })];
  const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
  const note = fc.record({ d: maybe(length), step: fc.nat(11), o: maybe(octave), isDotted: fc.boolean() });
  const usual = fc.record({ d: length, o: octave, b: fc.integer({ min: 25, max: 900 }) });
  const comma = fc.constantFrom(',', ', ', ',\r\n');
  const property = fc.property(usual, fc.array(note, { minLength: 1 }), comma, (usual, notes, comma) => {
    const written = notes.map(({ d, step, o, isDotted }) =>
      [d, SCALE[step], o, isDotted ? '.' : ''].join(''),
    );
    const read = parseRtttl(`x:b=${usual.b},o=${usual.o},d=${usual.d}:${written.join(comma)}`).notes;
    expect(read).toHaveLength(notes.length);
    notes.forEach(({ d = usual.d, step, o = usual.o, isDotted }, index) => {
      expect(Math.abs(read[index].toneHz - 16.3516 * 2 ** (o + step / 12))).toBeLessThan(0.51);
      expect(Math.abs(read[index].ms - (isDotted ? 360_000 : 240_000) / usual.b / d)).toBeLessThan(0.51);
    });
  });
  fc.assert(property, seeded(200));
});

test('any text gives a valid tune of the same length, or a sentence for the owner', () => {
  const pieces = (...words) =>
    fc.array(fc.constantFrom(...words), { maxLength: 4 }).map((all) => all.join(''));
  const setting = fc
    .tuple(fc.constantFrom(...'dob'), fc.constantFrom(0, 1, 4, 8, 64, 900, 901, 'x', '1e2'))
    .map((pair) => pair.join('='));
  const note = fc
    .tuple(fc.constantFrom('', '1', '64'), fc.constantFrom(...'abhp'), pieces('', '#', '.', '0', '8'))
    .map((all) => all.join(''));
  const ringtone = fc
    .tuple(fc.string(), fc.array(setting, { maxLength: 2 }), fc.array(note, { maxLength: 3 }))
    .map((all) => all.join(':'));
  const outcomes = { read: 0, refused: 0 };
  const property = fc.property(fc.oneof(ringtone, ringtone, fc.string({ unit: 'binary' })), (text) => {
    let read;
    try {
      read = parseRtttl(text);
    } catch (error) {
      outcomes.refused++;
      return void expect(error).toBeInstanceOf(OwnerError);
    }
    outcomes.read++;
    expect(stepMs(stepSchema.parse(tuneOf(read)))).toBe(read.notes.reduce((sum, { ms }) => sum + ms, 0));
  });
  fc.assert(property, seeded(5000));
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(200);
});
