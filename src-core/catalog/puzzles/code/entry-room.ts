import type { Parts } from '../../../model/box/parts';
import { engineNumber } from '../../../model/engine/facts';
import { digitsIn } from '../../../model/text/digits';
import { holdsValue, VALUE } from '../../../model/text/text';
import { screenIn } from '../../parts/roles';
import type { CodeStage } from './schema';

/** The engine keeps no more of an entry. */
const LONGEST_ENTRY = engineNumber('core/progress.h', 'LONGEST_ENTRY');

/** How many symbols of the entry a stage's text can show without scrolling, or 0 if it shows none. */
export function entryRoomOf({ text = '', screen }: CodeStage, parts: Parts): number {
  if (!holdsValue(text, 'entry')) return 0;
  const { kind, grid: [columns, rows] = [LONGEST_ENTRY, 1] } = screenIn(parts, screen);
  const rest = text.replace(VALUE, (value) => (holdsValue(value, 'entry') ? '' : '0'));
  const room = columns - (kind?.segments ? digitsIn(rest) : rest).length;
  // Several lines have room enough, and a text that fills the screen by itself scrolls anyway.
  return rows > 1 || room < 1 ? LONGEST_ENTRY : room;
}
