/** A log's notes of trouble, in words for the owner. */
import { quote } from '../../base/wording';
import type { PlayLog } from './play-log';

/** The box counts no further. */
const MOST_TIMES = 255;

export interface TroubleNote {
  /** A few words, for a list. */
  label: string;
  what: string;
  remedy: string;
}

const howOften = (times: number): string =>
  times === 1 ? 'once' : `${times} times${times === MOST_TIMES ? ' or more' : ''}`;

export function troubleNotesOf({ stuck, resetLoops }: PlayLog): TroubleNote[] {
  const notes: TroubleNote[] = [];
  if (stuck) {
    const name = stuck.name === undefined ? 'a key' : quote(stuck.name);
    notes.push({
      label: `a note that ${name} was stuck`,
      what:
        stuck.times === 1
          ? `The box set ${name} aside, since it was stuck or flickering.`
          : `The box set a stuck or flickering key aside ${howOften(stuck.times)}${stuck.name === undefined ? '' : `, and the last was ${name}`}.`,
      remedy:
        'Dry it, look for a loose or corroded lead, and seal it against rain. Then run the wiring test.',
    });
  }
  if (resetLoops > 0) {
    notes.push({
      label: 'a note of a reset loop',
      what: `The box fell into a reset loop ${howOften(resetLoops)}: it started over and over with nobody at it.`,
      remedy: 'Change the battery, clean its contacts, and see that the latch moves freely.',
    });
  }
  return notes;
}
