import { OwnerError } from '../../src-core/common/owner-error';
import type { UploadOutcome } from '../../src-core/contract/box';
import type { BoardState, StudioEvent } from '../../src-core/contract/contract';
import { NeedsUpload } from '../../src-core/link/box-contents';
import type { Tweak } from '../../src-core/link/compare';
import type { BoxEvent, ConnectedBox } from '../../src-core/link/connected-box';
import type { TransferOptions, Uploaded } from '../flashing/transfer';
import { type Program, restoreBackup, upload } from '../flashing/upload';
import { connectToBox } from '../serial/connect-to-box';
import { SerialWire } from '../serial/serial-wire';
import { gatherText } from './gather-text';

/** The one board that the studio talks to. A port has one user at a time, so jobs wait their turn. */
export class BoardSession {
  private box: ConnectedBox | undefined;
  private mayBeSaving = false;
  /** The port, while it is open as plain text. */
  private monitor: SerialWire | undefined;
  private lastJob: Promise<unknown> = Promise.resolve();
  private calling = new AbortController();
  private uploading = new AbortController();

  constructor(private readonly emit: (event: StudioEvent) => void) {}

  connect(port: string): Promise<BoardState> {
    return this.takeOver((calling) => this.call(port, calling));
  }

  disconnect(): Promise<BoardState> {
    return this.takeOver(() => Promise.resolve(this.state));
  }

  upload(port: string, program: Program): Promise<UploadOutcome> {
    return this.transfer(port, (options) => upload({ ...options, program }));
  }

  restore(port: string, backup: string): Promise<UploadOutcome> {
    return this.transfer(port, (options) => restoreBackup({ ...options, backup }));
  }

  cancelUpload(): void {
    this.uploading.abort();
  }

  /** Resolves once the values apply, so that the next step of a drag does not wait for the EEPROM. */
  tune(tweaks: Tweak[]): Promise<BoardState | 'needsUpload'> {
    return this.withBox(async (box) => {
      this.mayBeSaving = true;
      try {
        await box.apply(tweaks);
      } catch (error) {
        if (error instanceof NeedsUpload) return 'needsUpload';
        throw error;
      }
      return this.state;
    });
  }

  isSaving(): Promise<boolean> {
    return this.inTurn(async () => (this.mayBeSaving = (await this.box?.isSaving()) ?? false));
  }

  withBox<Result>(job: (box: ConnectedBox) => Promise<Result>): Promise<Result> {
    return this.inTurn(() => {
      if (!this.box) throw new OwnerError('No box is connected.', 'Choose its board at the top.');
      return job(this.box);
    });
  }

  listen(port: string, baud: number): Promise<void> {
    return this.takeOver(async () => {
      this.monitor = await SerialWire.open(port, baud);
      this.monitor.listen(this.printer(), () => {
        this.monitor = undefined;
        this.emit({ type: 'listeningLost' });
      });
    });
  }

  sendLine(line: string): void {
    if (!this.monitor)
      throw new OwnerError('The monitor is not listening to a board.', 'Click Listen first.');
    this.monitor.write(new TextEncoder().encode(`${line}\n`));
  }

  stopListening(): Promise<void> {
    return this.inTurn(() => this.closeMonitor());
  }

  private get state(): BoardState {
    const { box } = this;
    return box ? { isConnected: true, status: box.status, design: box.design } : { isConnected: false };
  }

  private transfer(
    port: string,
    run: (options: TransferOptions) => Promise<Uploaded>,
  ): Promise<UploadOutcome> {
    const { signal } = (this.uploading = new AbortController());
    return this.takeOver(async (calling) => {
      const { backupPath, board } = await run({
        port,
        signal,
        onProgress: (progress) => this.emit({ type: 'uploadProgress', progress }),
      });
      const state = await this.call(port, calling);
      return { board: state, boardLabel: board.label, isBackedUp: backupPath !== undefined };
    });
  }

  /** A board that does not answer is no failure: a new one never does, and can still take an upload. */
  private async call(port: string, signal: AbortSignal): Promise<BoardState> {
    let box: ConnectedBox;
    try {
      box = await connectToBox(port, { signal });
    } catch (error) {
      if (error instanceof OwnerError) return { isConnected: false, reason: error.message };
      throw error;
    }
    this.box = box;
    const print = this.printer();
    box.onEvent((event) => this.box === box && this.passOn(event, print));
    return this.state;
  }

  private passOn(event: BoxEvent, print: (bytes: Uint8Array) => void): void {
    switch (event.kind) {
      case 'status':
        return this.emit({ type: 'board', board: this.state });
      case 'key':
        return this.emit({ type: 'key', name: event.name ?? `key ${event.key + 1}`, isOn: event.isOn });
      case 'scene':
        return this.emit({ type: 'scene', scene: event.scene });
      case 'printed':
        return print(Uint8Array.from(event.bytes));
      case 'closed': {
        this.box = undefined;
        const reason = 'The box stopped answering. Check its cable, and connect again.';
        return this.emit({ type: 'board', board: { isConnected: false, reason } });
      }
    }
  }

  private printer(): (bytes: Uint8Array) => void {
    return gatherText((text) => this.emit({ type: 'printed', text }));
  }

  /** For a job that needs the port. It does not wait for a silent board that an earlier one is still calling. */
  private takeOver<Result>(job: (calling: AbortSignal) => Promise<Result>): Promise<Result> {
    this.calling.abort();
    const { signal } = (this.calling = new AbortController());
    return this.inTurn(async () => {
      await this.hangUp();
      await this.closeMonitor();
      return job(signal);
    });
  }

  private async hangUp(): Promise<void> {
    const { box } = this;
    this.box = undefined;
    // Opening the port again resets the board, which would cut a save short.
    if (this.mayBeSaving) await box?.awaitSaved().catch(() => undefined);
    this.mayBeSaving = false;
    await box?.close();
  }

  private async closeMonitor(): Promise<void> {
    await this.monitor?.close();
    this.monitor = undefined;
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.lastJob.then(job);
    this.lastJob = result.catch(() => undefined);
    return result;
  }
}
