import type { Image } from '../../src-core/image/build-image';
import { ConnectedBox } from '../../src-core/link/connected-box';
import type { Wire } from '../../src-core/link/wire';
import { OwnerError } from '../../src-core/owner-error';
import { BOX_PATIENCE_MS } from '../serial/connect-to-box';
import { flashPages } from './avrgirl';
import { saveBackup } from './backup';
import { pagesOf, type Program } from './program';

export type { Program };

export interface UploadProgress {
  step: 'connecting' | 'saving' | 'writing' | 'verifying' | 'starting';
  /** Of the whole upload, from 0 to 1. */
  fraction: number;
}

export interface UploadOptions {
  port: string;
  program: Program;
  onProgress?: (progress: UploadProgress) => void;
}

export interface Uploaded {
  /** An Intel HEX file of the pages as they were. Uploading it puts them back. */
  backupPath: string;
}

const PAGE_STEPS = ['saving', 'writing', 'verifying'];

/** Resolves once every page was read back and a design's box has answered. Always closes the port. */
export async function upload({ port, program, onProgress }: UploadOptions): Promise<Uploaded> {
  const pages = pagesOf(program);
  let backupPath = '';
  let wire: Wire | undefined;
  try {
    onProgress?.({ step: 'connecting', fraction: 0 });
    wire = await flashPages(port, program.board, {
      pages,
      save: async (oldPages) => void (backupPath = await saveBackup(oldPages)),
      onPage: (step, done) =>
        onProgress?.({ step, fraction: (PAGE_STEPS.indexOf(step) + done / pages.size) / PAGE_STEPS.length }),
    });
    onProgress?.({ step: 'starting', fraction: 1 });
    if ('image' in program) await startBox(wire, program.image);
    return { backupPath };
  } catch (error) {
    if (!backupPath || !(error instanceof OwnerError)) throw error;
    throw new OwnerError(error.what, `${error.remedy} What the board held before is saved in ${backupPath}`, {
      cause: error,
    });
  } finally {
    await wire?.close();
  }
}

async function startBox(wire: Wire, image: Image): Promise<void> {
  const box = await ConnectedBox.connect(wire, { patienceMs: BOX_PATIENCE_MS });
  try {
    if (box.status.build !== 'uploaded' || box.status.imageId !== image.id)
      throw new OwnerError('The box started, but not with the design that was sent.', 'Upload again.');
    await box.clearTweaks();
  } finally {
    await box.close();
  }
}
