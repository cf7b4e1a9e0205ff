import { endsOf } from '../../catalog/parts/roles';
import { boardCount } from '../../design/box/ring';
import type { Design } from '../../design/schema/design';

export interface KeyPlace {
  /** From 0. */
  board: number;
  name: string;
}

export interface BenchKey extends KeyPlace {
  part: string;
  /** A switch, wire, jumper or reed, which does not spring back. */
  staysPut: boolean;
  /** The computer's key for it, while there are any left. */
  shortcut?: string;
}

const STAYING_TYPES = ['switch', 'wire', 'jumper', 'resistorLead', 'reed'];
const SHORTCUTS = [...'1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Each module's keys lie along a row of the keyboard. */
const MODULE_ROWS = [...'12345678', ...'QWERTYUI', ...'ASDFGHJK', ...'ZXCVBNM,'];

/** Every key of every board. */
export function benchKeysOf(design: Design): BenchKey[] {
  const typeOf = (part: string): string => design.parts[part]?.type ?? '';
  const ends = endsOf(design.parts).filter(({ role }) => role === 'key');
  const keys = Array.from({ length: boardCount(design) }, (_, board) =>
    ends.map(({ name, part }) => ({ board, name, part, staysPut: STAYING_TYPES.includes(typeOf(part)) })),
  ).flat();

  // A keypad is typed on by its own labels.
  const labelOf = ({ board, name, part }: BenchKey): string | undefined =>
    board === 0 && typeOf(part) === 'keypad' ? name.slice(-1) : undefined;
  const labels = keys.map(labelOf);
  const rows = MODULE_ROWS.filter((shortcut) => !labels.includes(shortcut)).slice(
    0,
    keys.filter(({ part }) => typeOf(part) === 'tm1638').length,
  );
  const spare = SHORTCUTS.filter((shortcut) => !rows.includes(shortcut) && !labels.includes(shortcut));
  return keys.map((key) => ({
    ...key,
    shortcut: labelOf(key) ?? (typeOf(key.part) === 'tm1638' ? rows : spare).shift(),
  }));
}
