/** Reads a ringtone in RTTTL, such as `Beep:d=4,o=5,b=120:c,8e,8p,2g.6`. */
import { OwnerError } from '../../common/owner-error';
import { quote } from '../../common/wording';
import { LONGEST_LIST, tone } from '../../design/fields';
import { hzOfName } from './note-names';

export interface Ringtone {
  name: string;
  /** Each `ms` is the note's whole share of the bar. A rest has no tone. */
  notes: { toneHz?: number; ms: number }[];
}

export interface TuneStep {
  do: 'tune';
  gapMs: number;
  notes: Ringtone['notes'];
}

/** Duration, octave and beats a minute. */
type Settings = Record<'d' | 'o' | 'b', number>;

const STANDARD: Settings = { d: 4, o: 6, b: 63 };
const DURATIONS = [1, 2, 4, 8, 16, 32, 64];
const FASTEST_BPM = 900;
const USUAL_GAP_MS = 25;
/** The dot belongs after the octave, but many ringtones have it before. `h` is the German B. */
const NOTE = /^(\d{0,2})([a-hp])(#?)(\.?)(\d?)(\.?)$/;
const { minValue: LOWEST_HZ, maxValue: HIGHEST_HZ } = tone('');

/** Throws an `OwnerError` that names what is wrong. */
export function parseRtttl(text: string): Ringtone {
  // Ringtones are often copied out of a sketch, with its quotes.
  const sections = text
    .trim()
    .replace(/^["']|["'];?$/g, '')
    .split(':');
  if (sections.length < 3) {
    throw new OwnerError(
      'A ringtone has a name, settings and notes, with a colon between them.',
      'Paste all of it, such as Beep:d=4,o=5,b=120:c,e,g',
    );
  }
  const [settings = [], notes = []] = sections.slice(-2).map((section) =>
    section
      .replace(/\s/g, '')
      .toLowerCase()
      .split(',')
      .filter((item) => item !== ''),
  );
  if (notes.length === 0)
    throw new OwnerError('This ringtone has no notes.', 'They go after the last colon.');
  if (notes.length > LONGEST_LIST)
    throw new OwnerError(
      `This has ${notes.length} notes, and a tune holds ${LONGEST_LIST}.`,
      'Paste it in pieces.',
    );
  const usual = readSettings(settings);
  return {
    name: sections.slice(0, -2).join(':').trim(),
    notes: notes.map((note, index) => readNote(note, `Note ${index + 1}, ${quote(note)},`, usual)),
  };
}

function readSettings(items: readonly string[]): Settings {
  const settings = { ...STANDARD };
  for (const item of items) {
    const [, name, value] = /^([a-z])=(\w+)$/.exec(item) ?? [];
    if (!name)
      throw new OwnerError(`The setting ${quote(item)} cannot be read.`, 'Settings look like d=4,o=5,b=120.');
    // Some phones add a style or a loop count, which a tune has no use for.
    if (name === 'd' || name === 'o' || name === 'b') settings[name] = Number(value);
  }
  if (!DURATIONS.includes(settings.d)) throw badDuration('The setting d');
  if (!/^\d$/.test(String(settings.o)))
    throw new OwnerError('The setting o is no octave.', 'Most tunes use 4 to 7.');
  if (!(settings.b >= 1 && settings.b <= FASTEST_BPM))
    throw new OwnerError('The setting b is no tempo.', `Use 1 to ${FASTEST_BPM} beats a minute.`);
  return settings;
}

const badDuration = (what: string): OwnerError =>
  new OwnerError(`${what} has a length that music does not.`, `Use one of ${DURATIONS.join(', ')}.`);

function readNote(text: string, what: string, usual: Settings): Ringtone['notes'][number] {
  const [, length, letter, sharp, earlyDot, octave, lateDot] = NOTE.exec(text) ?? [];
  if (!letter)
    throw new OwnerError(`${what} cannot be read.`, 'A note looks like c or 8f#6, and p is a rest.');
  const duration = length ? Number(length) : usual.d;
  if (!DURATIONS.includes(duration)) throw badDuration(what);
  const ms = Math.round(((4 * 60_000) / usual.b / duration) * (earlyDot || lateDot ? 1.5 : 1));
  if (letter === 'p') return { ms };

  const toneHz = hzOfName(`${letter === 'h' ? 'b' : letter}${sharp}${octave || usual.o}`) ?? 0;
  if (toneHz < Number(LOWEST_HZ) || toneHz > Number(HIGHEST_HZ))
    throw new OwnerError(`${what} is beyond what a box can play.`, 'Use an octave from 1 to 8.');
  return { toneHz, ms };
}

/** The silence after each note is taken out of the note, so that the tempo holds. */
export function tuneOf({ notes }: Ringtone): TuneStep {
  const gapMs = Math.min(USUAL_GAP_MS, ...notes.map(({ ms }) => Math.floor(ms / 4)));
  return { do: 'tune', gapMs, notes: notes.map((note) => ({ ...note, ms: note.ms - gapMs })) };
}
