import type { Blocks } from '../../src-core/build/image/hex';
import { BOARDS } from '../../src-core/catalog/boards/list';
import type { Tweak } from '../../src-core/run/link/compare';
import type { Backup } from './backups/format';
import type { BoardName } from './stk500/bootloaders';
import { findImage, type FoundImage } from './find-image';
import { isBlank, pagesWhere } from './common/pages';
import { pagesOf, type Program } from './program';

/** What a board is to hold when the work is done. */
export interface Payload {
  board: BoardName;
  pages: Blocks;
  /** Present when the pages are a design's image. */
  image?: FoundImage;
  tweaks?: Tweak[];
  /** Empty for none. Left out, the box keeps its own where that still fits. */
  taughtAnswer?: Uint8Array;
  log?: Uint8Array;
}

export function payloadOfProgram(program: Program): Payload {
  const pages = pagesOf(program);
  const found = findImage(pages);
  return {
    board: program.board,
    pages,
    image: 'image' in program ? { ...found, id: program.image.id } : found,
  };
}

export function payloadOfBackup({ board, flash, tweaks, lesson, log }: Backup): Payload {
  const payload = payloadOfProgram({ board, hex: flash });
  // Blank pages at the top of an Uno are no reason to refuse a Nano.
  const pages = pagesWhere(
    payload.pages,
    (page, address) => address < BOARDS.nano.flashBytes || !isBlank(page),
  );
  return {
    ...payload,
    pages,
    tweaks,
    taughtAnswer: Buffer.from(lesson ?? '', 'hex'),
    log: log ? Buffer.from(log, 'hex') : undefined,
  };
}
