/** How the owner's secret is given. */
import { quote } from '../../base/wording';
import { kindOfEnd } from '../../catalog/parts/roles';
import type { Parts } from '../../model/box/parts';
import { engineNumber } from '../../model/engine/facts';
import type { Design } from '../schema/design';

type Owner = NonNullable<Design['owner']>;

/** An owner holds the key for a second. The engine takes from 0.8 to 20. */
export const HOLD_MS = 1000;
/** The engine then sees that it stays off. */
export const AFTER_HOLD_MS = engineNumber('extras/owner.cpp', 'STILL_AFTER_HOLD_MS') + 100;

/** A secret of one key, however often it is pressed, ends with a hold. A sequence of several has no such key. */
export const heldKeyOf = ({ keys }: Owner): string | undefined =>
  keys.every((key) => key === keys[0]) ? keys[0] : undefined;

export function howToGetIn(owner: Owner, parts: Parts): string {
  const { keys } = owner;
  const key = heldKeyOf(owner);
  if (key === undefined) return `Press, in this order: ${keys.join(', ')}.`;
  const ownWords = kindOfEnd(parts, key)?.keyWords?.toGetIn?.(quote(key), keys.length);
  if (ownWords) return ownWords;
  return keys.length === 1
    ? `Hold ${quote(key)} on for a second, then let go.`
    : `Press ${quote(key)} ${keys.length} times, holding the last for a second, then let go.`;
}
