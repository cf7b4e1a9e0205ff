import { kindOfPart, type Part } from '../parts/kinds';
import type { Role } from './fields';

/** Something that a puzzle or cue can name: a simple part, or one end of a larger one. */
export interface End {
  name: string;
  role: Role;
  /** The name of the part that it belongs to. */
  part: string;
}

export function endsOf(parts: Record<string, Part>): End[] {
  return Object.entries(parts).flatMap(([name, part]) =>
    kindOfPart(part)
      .ends(part)
      .map(({ role, end }) => ({ name: end ? `${name}.${end}` : name, role, part: name })),
  );
}

/** In the order in which the engine numbers them. */
export function namesFor(parts: Record<string, Part>, role: Role): string[] {
  return endsOf(parts)
    .filter((end) => end.role === role)
    .map((end) => end.name);
}
