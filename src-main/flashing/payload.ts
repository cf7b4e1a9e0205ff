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
  lesson?: Uint8Array;
  log?: Uint8Array;
}

export function payloadOfProgram(program: Program): Payload {
  const pages = pagesOf(program);
  return { board: program.board, pages, imageId: 'image' in program ? program.image.id : findImageId(pages) };
}

export function payloadOfBackup({ board, flash, tweaks, lesson, log }: Backup): Payload {
  const payload = payloadOfProgram({ board, hex: flash });
  // Blank pages at the top of an Uno are no reason to refuse a Nano.
  const pages = pagesWhere(
    payload.pages,
    (page, address) => address < BOARDS.nano.flashBytes || !isBlank(page),
  );
  return { ...payload, pages, tweaks, lesson: bytesOf(lesson), log: bytesOf(log) };
}

const bytesOf = (hex?: string): Uint8Array | undefined =>
  hex === undefined ? undefined : Buffer.from(hex, 'hex');
