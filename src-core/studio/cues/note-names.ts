/** Notes by name, in equal temperament with A4 at 440 Hz. */
const NAMES = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B'];
const A4 = 4 * 12 + 9;
/** A sixth of a semitone, so that the rounded pitches of other people's tables still have their names. */
const TOLERANCE = 0.01;

export interface NamedNote {
  name: string;
  hz: number;
}

const hzOf = (semitone: number): number => Math.round(440 * 2 ** ((semitone - A4) / 12));

export const NOTES: NamedNote[] = Array.from({ length: 10 * 12 }, (_, semitone) => ({
  name: `${NAMES[semitone % 12]}${Math.floor(semitone / 12)}`,
  hz: hzOf(semitone),
}));

export const noteAt = (hz: number): NamedNote | undefined =>
  NOTES.find((note) => Math.abs(hz / note.hz - 1) <= TOLERANCE);

/** Of a name such as `C5`, `f#4` or `B♭3`. */
export function hzOfName(name: string): number | undefined {
  const [, letter, sign = '', octave] = /^([a-g])([#♯b♭]?)(\d)$/i.exec(name.trim()) ?? [];
  if (!letter) return undefined;
  const shift = sign === '' ? 0 : '#♯'.includes(sign) ? 1 : -1;
  return hzOf(12 * Number(octave) + NAMES.indexOf(letter.toUpperCase()) + shift);
}
