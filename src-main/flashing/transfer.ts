import { OwnerError } from '../../src-core/base/owner-error';
import type { Blocks } from '../../src-core/build/image/hex';
import type { Design } from '../../src-core/design/schema/design';
import { BOX_TIMEOUT_MS } from '../serial/connect-to-box';
import { findListedPort, type ListedPort } from '../serial/list-ports';
import { withBootloader } from './stk500/avrgirl';
import { secureContents } from './secure-contents';
import type { SavedBackup } from './backups/store';
import { bootloadersFor, type FoundBoard, identifyBoard, refuseOtherBoard } from './stk500/bootloaders';
import { stopIfCancelled, UploadCancelled } from './common/cancel';
import { hasNewRoute } from './carry-progress';
import { planTaughtAnswer } from './carry-taught-answer';
import type { OpenBootloader } from './stk500/enter-bootloader';
import { findImage } from './find-image';
import { haltingPage } from './stk500/halting-page';
import { lookAtBox, type SeenBox } from './look-at-box';
import { dropOwedAnswer, noteOwedAnswer } from './owed-answers';
import { isSame, pagesWhere, START_ADDRESS } from './common/pages';
import type { Payload } from './payload';
import { type PageStep, ProgressReporter, type UploadProgress } from './common/progress';
import { readFlash } from './stk500/read-flash';
import { startBox } from './start-box';
import { writePages } from './stk500/write-pages';

/** Every upload over another sketch waits this long. A request sends Optiboot on its way; the old one takes 1.5 s. */
const FIRST_LOOK_MS = { uno: 750, nano: 2100, proMini: 2100 };

export interface TransferOptions {
  port: string;
  onProgress?: (progress: UploadProgress) => void;
  /** Rejects with `UploadCancelled` at the next page. Once all are proven, the upload runs to its end. */
  signal?: AbortSignal;
  /** Is shown the design that a running box was given, before anything is written. It may throw, to refuse. */
  vetBox?: (design: Design) => void;
}

export interface Uploaded {
  /** What the board held, for `restoreBackup`. Absent if nothing was overwritten, as on a blank board. */
  backupPath?: string;
  board: FoundBoard;
  /** How many pages differed, and so were written. */
  changedPages: number;
  /** Whether the program is a design's image, and not a sketch. */
  isDesign: boolean;
  /** A sentence on which answer counts now, for a box that was or is taught one. */
  answerNews?: string;
}

/** One upload, from the first look at the board to the answer of the box. */
export class Transfer {
  private readonly progress: ProgressReporter;
  private listedPort: ListedPort | undefined;
  private box: SeenBox | undefined;
  private backup: SavedBackup | undefined;
  private hasWritten = false;

  constructor(
    private readonly payload: Payload,
    private readonly options: TransferOptions,
  ) {
    this.progress = new ProgressReporter(options.onProgress);
  }

  async run(): Promise<Uploaded> {
    try {
      this.progress.connecting();
      this.listedPort = await findListedPort(this.options.port);
      refuseOtherBoard(this.listedPort);
      return await this.attempt(FIRST_LOOK_MS[this.payload.board]);
    } catch (error) {
      throw this.withAftermath(error);
    }
  }

  private async attempt(timeoutMs: number): Promise<Uploaded> {
    const { port, signal } = this.options;
    stopIfCancelled(signal);
    this.box = await lookAtBox(port, { timeoutMs, signal });
    if (this.box?.uploadedDesign) this.options.vetBox?.(this.box.uploadedDesign);
    const kinds = bootloadersFor(this.payload.board);
    const calling = { port, kinds, signal, onSilence: () => this.progress.connecting(true) };

    const uploaded = await withBootloader(this.payload.board, calling, async (opened) => {
      const board = identifyBoard(opened.kind, this.listedPort, this.payload.board);
      const before = await this.read(opened, board);
      const isBoxMissed = !this.box && timeoutMs < BOX_TIMEOUT_MS && findImage(before);
      if (!isBoxMissed) return this.replace(opened, board, before);
      await opened.bootloader.leaveProgramming();
      return undefined;
    });
    // The flash holds a box that was slow to start, and its tweaks and log must not be lost.
    return uploaded ?? this.attempt(BOX_TIMEOUT_MS);
  }

  private read({ bootloader }: OpenBootloader, { label, flashBytes }: FoundBoard): Promise<Blocks> {
    const wanted = this.payload.pages;
    if (Math.max(...wanted.keys()) >= flashBytes)
      throw new OwnerError(
        `This board is an ${label}, and the program does not fit its ${flashBytes} bytes.`,
        'Use an Uno, or make the program smaller. Nothing was written.',
      );
    const known = this.box?.knownPages ?? new Map<number, Uint8Array>();
    return readFlash(bootloader, {
      wanted,
      known,
      flashBytes,
      onPage: (done) => this.atPage('saving', done),
    });
  }

  private async replace(opened: OpenBootloader, board: FoundBoard, before: Blocks): Promise<Uploaded> {
    const { bootloader } = opened;
    const { payload, box } = this;
    const changed = pagesWhere(payload.pages, (page, address) => !isSame(page, before.get(address)));
    this.backup = await bootloader.keepAliveDuring(
      secureContents({ board: board.name, pages: before, box }, { changed, log: payload.log }),
    );
    const taught = await bootloader.keepAliveDuring(planTaughtAnswer(payload, box, this.backup));

    const firstPage = changed.get(START_ADDRESS) ?? before.get(START_ADDRESS);
    stopIfCancelled(this.options.signal);
    if (changed.size > 0 && firstPage) {
      if (payload.image) await bootloader.keepAliveDuring(noteOwedAnswer(payload.image.id, taught.after));
      this.hasWritten = true;
      const onPage = (step: PageStep, done: number): void => this.atPage(step, done);
      await writePages(bootloader, { changed, firstPage, haltingPage: haltingPage(this.backup?.id), onPage });
    }
    await bootloader.leaveProgramming();
    this.progress.starting();
    const answerNews = await startBox(opened, payload, taught, hasNewRoute(payload, box));
    if (payload.image) await dropOwedAnswer(payload.image.id);
    return {
      backupPath: this.backup?.path,
      board,
      changedPages: changed.size,
      isDesign: payload.image !== undefined,
      answerNews,
    };
  }

  private atPage(step: PageStep, done: number): void {
    this.progress.page(step, done);
    stopIfCancelled(this.options.signal);
  }

  /** Adds what state the board is in, and where its backup is. */
  private withAftermath(error: unknown): unknown {
    if (!(error instanceof OwnerError)) return error;
    const saved = this.backup ? ` What the board held before is saved in ${this.backup.path}` : '';
    if (!(error instanceof UploadCancelled))
      return saved ? new OwnerError(error.what, error.remedy + saved, { cause: error }) : error;
    return this.hasWritten
      ? new UploadCancelled(`The board does nothing until you try again.${saved}`)
      : error;
  }
}
