import boards from 'avrgirl-arduino/boards.js';
import { OwnerError } from '../../../src-core/base/owner-error';
import { BOARDS } from '../../../src-core/catalog/boards/list';
import type { Design } from '../../../src-core/design/schema/design';
import type { ListedPort } from '../../serial/list-ports';
import { UNO_LABEL } from '../../serial/usb-ids';

export type BoardName = Design['board'];

export const AVRGIRL_NAMES: Record<BoardName, string> = {
  uno: 'uno',
  nano: 'nano (new bootloader)',
  proMini: 'pro-mini',
};

export interface BootloaderKind {
  baud: number;
  /** How long it goes on listening after it was told to leave. */
  lingersMs: number;
}

function baudOf(board: BoardName): number {
  const known = boards[AVRGIRL_NAMES[board]];
  if (!known) throw new Error(`avrgirl-arduino does not know the ${board}.`);
  return known.baud;
}

const OPTIBOOT: BootloaderKind = { baud: baudOf('uno'), lingersMs: 0 };
const OLD_BOOTLOADER: BootloaderKind = { baud: baudOf('proMini'), lingersMs: 1400 };

/** Both, the likelier first. */
export const bootloadersFor = (board: BoardName): BootloaderKind[] =>
  board === 'proMini' ? [OLD_BOOTLOADER, OPTIBOOT] : [OPTIBOOT, OLD_BOOTLOADER];

export interface FoundBoard {
  name: BoardName;
  /** In plain words, such as "Arduino Nano (old bootloader)". */
  label: string;
  /** What its bootloader leaves for a program. */
  flashBytes: number;
}

/** Boards with the same bootloader answer alike, so among those the USB id decides, and then the owner's word. */
export function identifyBoard(
  kind: BootloaderKind,
  port: ListedPort | undefined,
  said: BoardName,
): FoundBoard {
  const found = (name: BoardName, note = ''): FoundBoard => ({
    name,
    label: BOARDS[name].label + note,
    flashBytes: BOARDS[name].flashBytes,
  });
  if (kind === OLD_BOOTLOADER) return said === 'proMini' ? found(said) : found('nano', ' (old bootloader)');
  if (port?.label === UNO_LABEL) return found('uno');
  return found(said, said === 'nano' ? ' (new bootloader)' : '');
}

export function refuseOtherBoard(port: ListedPort | undefined): void {
  if (!port || port.canBeBox) return;
  throw new OwnerError(
    `The ${port.label} on ${port.path} cannot run a box, so nothing was written to it.`,
    'Use an Uno up to R3, a classic Nano or a 5 V Pro Mini.',
  );
}
