import { BOARDS } from '../../src-core/design/boards';
import type { Design } from '../../src-core/design/schema';
import type { Image } from '../../src-core/image/build-image';
import { type Blocks, fromIntelHex, toPages } from '../../src-core/image/hex';
import { OwnerError } from '../../src-core/owner-error';
import { PAGE_BYTES } from '../../src-core/simulator/chip/datasheet';

/** A built design, or the text of any Intel HEX file. */
export type Program = { board: Design['board'] } & ({ image: Image } | { hex: string });

/** The pages to write. Refuses a program that is empty, or that reaches the board's bootloader. */
export function pagesOf(program: Program): Blocks {
  const blocks = 'image' in program ? new Map([[0, program.image.bytes]]) : fromIntelHex(program.hex);
  const { label, flashBytes } = BOARDS[program.board];
  const isOutside = ([address, { length }]: [number, Uint8Array]): boolean =>
    address < 0 || address + length > flashBytes;
  if ([...blocks].some(isOutside))
    throw new OwnerError(
      `This program does not fit the ${flashBytes} bytes that an ${label} has below its bootloader.`,
      'Use a file that was built for this board, and not the one "with_bootloader".',
    );
  const pages = toPages(blocks, PAGE_BYTES);
  if (pages.size === 0) throw new OwnerError('This file holds no program.', 'Build or download it again.');
  return pages;
}
