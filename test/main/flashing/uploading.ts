import { afterEach, beforeEach, expect, vi } from 'vitest';
import { OwnerError } from '../../../src-core/base/owner-error';
import { toIntelHex } from '../../../src-core/build/image/hex';
import { compile } from '../../../src-core/run/compile';
import { upload } from '../../../src-main/flashing/upload';
import { idleProgram } from '../../support/board/idle-program';
import { exampleText } from '../../support/boxes';
import { scratchFolder } from '../../support/scratch-folder';

export const old = idleProgram(2048, 2);
export const fresh = idleProgram(1000);

/** An image that `send` takes. */
export const withDesign = ({ design, image }) => ({ ...image, design });

export const simonWith = (text, replacement) =>
  withDesign(compile(exampleText('simon').replace(text, replacement)));
export const SIMON = simonWith('', '');
export const QUICKER = simonWith('"gapMs": 2000', '"gapMs": 500');

/** Uploads a design's image, or bytes as a HEX file. */
export const send = ({ port }, contents = fresh, { board = 'uno', ...options } = {}) =>
  upload({
    port,
    program: {
      board,
      ...(contents.id ? { image: contents, design: contents.design } : { hex: toIntelHex(contents) }),
    },
    ...options,
  });

export const start = async (board, length) => (await board.flash()).slice(0, length);

/** Every failure is a sentence for the owner, and leaves the port closed. */
export async function failureOf(board, uploading) {
  const error = await uploading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OwnerError);
  expect(await board.isPortOpen()).toBe(false);
  return error.message;
}

export function useScratchBackups() {
  beforeEach(() => {
    vi.stubEnv('CACHESMITH_DATA_DIR', scratchFolder());
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
  });
}
