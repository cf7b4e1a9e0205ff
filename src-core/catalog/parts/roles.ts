import { type Rgb, rgbOf } from '../../base/colors';
import { ownValue } from '../../base/own-value';
import type { Role } from '../../model/schema/fields';
import type { Font } from '../../model/text/text';
import { kindOfPart, type Part } from './list';

export type Parts = Record<string, Part>;

/** Something that a puzzle or cue can name: a simple part, or one end of a larger one. */
export interface End {
  name: string;
  role: Role;
  /** The name of the part that it belongs to. */
  part: string;
}

export function endsOf(parts: Parts): End[] {
  return Object.entries(parts).flatMap(([name, part]) =>
    kindOfPart(part)
      .ends(part)
      .map(({ role, end }) => ({ name: end ? `${name}.${end}` : name, role, part: name })),
  );
}

/** In the order in which the engine numbers them. */
export function namesFor(parts: Parts, role: Role): string[] {
  return endsOf(parts)
    .filter((end) => end.role === role)
    .map((end) => end.name);
}

/** The part that an end belongs to. */
export function partOf(parts: Parts, end: string): Part | undefined {
  const [name = ''] = end.split('.');
  return ownValue(parts, name);
}

export function fontOf(parts: Parts, screen: string): Font | undefined {
  const part = partOf(parts, screen);
  return part && kindOfPart(part).font;
}

/** Without listing the ends of other parts, since it is asked for every text. */
export function firstScreenOf(parts: Parts): string | undefined {
  const withFont = Object.entries(parts).filter(([, part]) => kindOfPart(part).font);
  return namesFor(Object.fromEntries(withFont.slice(0, 1)), 'screen')[0];
}

/** The hue that a lamp makes of a colour, with its strongest share at 1. A plain lamp makes white of any. */
export function lookOf(parts: Parts, lamp: string, color = 'white'): Rgb {
  const part = partOf(parts, lamp);
  const shares = (part && kindOfPart(part).tint?.(rgbOf(color))) ?? [1, 1, 1];
  const strongest = Math.max(...shares) || 1;
  return shares.map((share) => share / strongest) as Rgb;
}

export function humOf(parts: Parts, lamp: string): number | undefined {
  const part = partOf(parts, lamp);
  return part && kindOfPart(part).humHz?.(part);
}

/** The keys that a finder would try on a dark box, and that can wake it. */
export const wakingKeys = (parts: Parts): string[] =>
  namesFor(parts, 'key').filter((key) => kindOfPart(partOf(parts, key) as Part).wakes);

/** The highest value of a dial. Its lowest is 0. */
export function dialTopOf(parts: Parts, dial: string): number {
  const part = partOf(parts, dial);
  return (part && kindOfPart(part).dialTop?.(part)) ?? 0;
}

/** The parts whose keys are on only while someone is there. */
const SPRINGY_TYPES = ['button', 'keypad', 'tm1638', 'piezo'];

export const isSpringy = (parts: Parts, key: string): boolean =>
  SPRINGY_TYPES.includes(partOf(parts, key)?.type ?? '');

export function staysAsLeft(parts: Parts, end: string): boolean {
  const part = partOf(parts, end);
  return (part && kindOfPart(part).staysAsLeft?.(part)) ?? false;
}

export function isOnAtRest(parts: Parts, key: string): boolean {
  const part = partOf(parts, key);
  return (part && kindOfPart(part).isOnAtRest) ?? false;
}
