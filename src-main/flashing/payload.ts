import { BOARDS } from '../../src-core/design/boards';
import type { Blocks } from '../../src-core/image/hex';
import type { Tweak } from '../../src-core/link/compare';
import type { Backup } from './backups/format';
import type { BoardName } from './bootloaders';
import { findImageId } from './find-image';
import { isBlank, pagesWhere } from './pages';
import { pagesOf, type Program } from './program';

/** What a board is to hold when the work is done. */
export interface Payload {
  board: BoardName;
  pages: Blocks;
  /** Present when the pages are a design's image. */
  imageId?: number;
  tweaks?: Tweak[];
  log?: Uint8Array;
}

export function payloadOfProgram(program: Program): Payload {
  const pages = pagesOf(program);
  return { board: program.board, pages, imageId: 'image' in program ? program.image.id : findImageId(pages) };
}

export function payloadOfBackup({ board, flash, tweaks, log }: Backup): Payload {
  const payload = payloadOfProgram({ board, hex: flash });
  // Blank pages at the top of an Uno are no reason to refuse a Nano.
  const pages = pagesWhere(
    payload.pages,
    (page, address) => address < BOARDS.nano.flashBytes || !isBlank(page),
  );
  return { ...payload, pages, tweaks, log: log === undefined ? undefined : Buffer.from(log, 'hex') };
}
