/** Reads a ringtone in RTTTL, such as `Beep:d=4,o=5,b=120:c,8e,8p,2g.6`. */
import { OwnerError } from '../../base/owner-error';
import { quote } from '../../base/wording';
import { LONGEST_LIST, tone } from '../../model/schema/fields';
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
/** Without its dot and its sharp, which ringtones put anywhere. `h` is the German B. */
const NOTE = /^(\d{0,2})([a-hp])(\d?)$/;
/** A quarter of the tunes in public collections write a sharp as an underscore. */
const SHARP = /[#_♯]/;
/** With their colons. They may be empty, but a name may also end in a colon. */
const SETTINGS = /(:\s*(?:[a-z]\s*=[^:]*)?:)(?![a-z]=)/i;
const { minValue: LOWEST_HZ, maxValue: HIGHEST_HZ } = tone('');

/** The text of each ringtone in what was pasted, which may be a list or a piece of a sketch. */
export function ringtonesIn(pasted: string): { name: string; text: string }[] {
  const [start = '', ...pieces] = pasted.split(SETTINGS);
  if (pieces.length === 0) return [{ name: '', text: pasted }];
  const ringtones = [];
  let name = start.trimEnd().split('\n').at(-1) ?? '';
  for (let at = 0; at < pieces.length; at += 2) {
    const rest = pieces[at + 1] ?? '';
    const end = at + 2 < pieces.length ? startOfNextName(rest) : rest.length;
    const [firstLine, ...lines] = rest.slice(0, end).split('\n');
    // Headings and comments may stand between two tunes.
    const notes = [firstLine, ...lines.filter((line) => !/[a-z]{3}|^\s*\/\//i.test(line))].join('\n');
    ringtones.push({ name: withoutCode(name), text: `${name}${pieces[at]}${notes}` });
    name = rest.slice(end);
  }
  return ringtones;
}

/** It begins its line, or else follows the first space that follows no comma. */
const startOfNextName = (text: string): number =>
  text.trimEnd().lastIndexOf('\n') + 1 || text.search(/[^,\s]\s/) + 1 || text.length;

/** As in `char *song = "Name`. */
const withoutCode = (name: string): string => name.replace(/^[^"']*[=([]\s?["']|^\s*["']/, '').trim();

/** Throws an `OwnerError` that names what is wrong. */
export function parseRtttl(text: string): Ringtone {
  const sections = text.split(':');
  if (sections.length < 3) {
    throw new OwnerError(
      'A ringtone has a name, settings and notes, with a colon between them.',
      'Paste all of it, such as Beep:d=4,o=5,b=120:c,e,g',
    );
  }
  const [settings = [], notes = []] = sections.slice(-2).map((section) =>
    section
      // Ringtones are often copied out of a sketch, with its quotes and comments.
      .replace(/\/\/.*|[\s"';)\]}]/g, '')
      .toLowerCase()
      .split(',')
      .filter((item) => item !== ''),
  );
  // Many were cut off at a phone's limit, in the middle of their last note.
  if (/^\d+$/.test(notes.at(-1) ?? '')) notes.pop();
  if (notes.length === 0)
    throw new OwnerError('This ringtone has no notes.', 'They go after the last colon.');
  if (notes.length > LONGEST_LIST)
    throw new OwnerError(
      `This has ${notes.length} notes, and a tune holds ${LONGEST_LIST}.`,
      'Paste it in pieces.',
    );
  const usual = readSettings(settings);
  return {
    name: withoutCode(sections.slice(0, -2).join(':')),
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
  const [, length, letter, octave] = NOTE.exec(text.replace(SHARP, '').replace(/\./g, '')) ?? [];
  if (!letter)
    throw new OwnerError(`${what} cannot be read.`, 'A note looks like c or 8f#6, and p is a rest.');
  const duration = length ? Number(length) : usual.d;
  if (!DURATIONS.includes(duration)) throw badDuration(what);
  const ms = Math.round(((4 * 60_000) / usual.b / duration) * (text.includes('.') ? 1.5 : 1));
  if (letter === 'p') return { ms };

  const sharp = SHARP.test(text) ? '#' : '';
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
