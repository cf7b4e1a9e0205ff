import { OwnerError } from '../../src-core/base/owner-error';
import { buildImage, type Image } from '../../src-core/build/image/build-image';
import { type Blocks, fromIntelHex, toPages } from '../../src-core/build/image/hex';
import { type BoardName, BOARDS } from '../../src-core/catalog/boards/list';
import { boardCount, forBoard, ringOf } from '../../src-core/design/box/ring';
import type { Design } from '../../src-core/design/schema/design';

/** A built design, or the text of any Intel HEX file. */
export type Program = { board: BoardName } & ({ design: Design; image: Image } | { hex: string });

/** A checked design, or with `number`, that board of its ring. */
export function programFor({ design, image }: { design: Design; image: Image }, number?: number): Program {
  if (number === undefined) return { board: design.board, design, image };
  if (!ringOf(design)) throw new OwnerError('This design is for one board.', 'Upload it with no number.');
  const count = boardCount(design);
  if (number > count)
    throw new OwnerError(`This ring has no board ${number}.`, `Give a number from 1 to ${count}.`);
  const numbered = forBoard(design, number);
  return { board: design.board, design: numbered, image: buildImage(numbered) };
}

/** The pages to write. Refuses a program that is empty, or that reaches the board's bootloader. */
export function pagesOf(program: Program): Blocks {
  const blocks = 'image' in program ? new Map([[0, program.image.bytes]]) : fromIntelHex(program.hex);
  const { label, flashBytes, upload } = BOARDS[program.board];
  const isOutside = ([address, { length }]: [number, Uint8Array]): boolean =>
    address < 0 || address + length > flashBytes;
  if ([...blocks].some(isOutside))
    throw new OwnerError(
      `This program does not fit the ${flashBytes} bytes that an ${label} has below its bootloader.`,
      'Use a file that was built for this board, and not the one "with_bootloader".',
    );
  const pages = toPages(blocks, upload.pageBytes);
  if (pages.size === 0) throw new OwnerError('This file holds no program.', 'Build or download it again.');
  return pages;
}
