/** A keypad has no diodes, so three keys at corners of a rectangle join the lines of the fourth as well. */
import type { Path } from '../../../base/path';
import { allOf, quote } from '../../../base/wording';
import type { Parts } from '../../../model/box/parts';
import { error, type Problem } from '../../../model/schema/problem';
import { kindOfPart } from '../../parts/list';
import { namesFor } from '../../parts/roles';

function ghostAmong(held: readonly string[], parts: Parts): { corners: string[]; ghost: string } | undefined {
  for (const [name, part] of Object.entries(parts)) {
    const columns = kindOfPart(part).keyMatrix?.(part).columns;
    if (!columns) continue;
    const keys = namesFor({ [name]: part }, 'key');
    const down = keys.flatMap((key, place) => (held.includes(key) ? place : []));
    const rowOf = (place: number): number => Math.floor(place / columns);
    for (const corner of down) {
      const others = down.filter((place) => place !== corner);
      const beside = others.find((place) => rowOf(place) === rowOf(corner));
      const inLine = others.find((place) => place % columns === corner % columns);
      if (beside === undefined || inLine === undefined) continue;
      const corners = keys.filter((_, place) => [corner, beside, inLine].includes(place));
      return { corners, ghost: keys[beside + inLine - corner] ?? '' };
    }
  }
  return undefined;
}

/** For keys that must be down together. */
export function checkNoGhost(held: readonly string[], path: Path, parts: Parts): Problem[] {
  const found = ghostAmong(held, parts);
  if (!found) return [];
  const message = `With ${allOf(found.corners.map(quote))} down, the keypad cannot tell whether ${quote(found.ghost)} is down too. Use two keys, or keys that are all in one row or all in one column.`;
  return [error(path, message)];
}
