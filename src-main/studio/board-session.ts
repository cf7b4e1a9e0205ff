import { NeedsUpload } from '../../src-core/link/box-contents';
import type { Tweak } from '../../src-core/link/compare';
import type { ConnectedBox } from '../../src-core/link/connected-box';
import { OwnerError } from '../../src-core/owner-error';
import type { BoardState, StudioEvent } from '../../src-core/studio/contract';
import { type Program, upload } from '../flashing/upload';
import { connectToBox } from '../serial/connect-to-box';

/** The one board that the studio talks to. A port has one user at a time, so jobs wait their turn. */
export class BoardSession {
  private box: ConnectedBox | undefined;
  private lastJob: Promise<unknown> = Promise.resolve();

  constructor(private readonly emit: (event: StudioEvent) => void) {}

  connect(port: string): Promise<BoardState> {
    return this.inTurn(async () => {
      await this.hangUp();
      return this.call(port);
    });
  }

  disconnect(): Promise<BoardState> {
    return this.inTurn(async () => {
      await this.hangUp();
      return this.state;
    });
  }

  upload(port: string, program: Program): Promise<{ backupPath?: string; board: BoardState }> {
    return this.inTurn(async () => {
      await this.hangUp();
      const { backupPath } = await upload({
        port,
        program,
        onProgress: (progress) => this.emit({ type: 'uploadProgress', progress }),
      });
      return { backupPath, board: await this.call(port) };
    });
  }

  tune(tweaks: Tweak[]): Promise<BoardState | 'needsUpload'> {
    return this.inTurn(async () => {
      if (!this.box) throw new OwnerError('No box is connected.', 'Choose its board at the top.');
      try {
        await this.box.tune(tweaks);
      } catch (error) {
        if (error instanceof NeedsUpload) return 'needsUpload';
        throw error;
      }
      return this.state;
    });
  }

  private get state(): BoardState {
    const { box } = this;
    return box ? { isConnected: true, status: box.status, design: box.design } : { isConnected: false };
  }

  /** A board that does not answer is no failure: a new one never does, and can still take an upload. */
  private async call(port: string): Promise<BoardState> {
    let box: ConnectedBox;
    try {
      box = await connectToBox(port);
    } catch (error) {
      if (error instanceof OwnerError) return { isConnected: false, reason: error.message };
      throw error;
    }
    this.box = box;
    box.onEvent(({ kind }) => {
      if (this.box !== box) return;
      if (kind === 'status') this.emit({ type: 'board', board: this.state });
      if (kind !== 'closed') return;
      this.box = undefined;
      const reason = 'The box stopped answering. Check its cable, and connect again.';
      this.emit({ type: 'board', board: { isConnected: false, reason } });
    });
    return this.state;
  }

  private async hangUp(): Promise<void> {
    const { box } = this;
    this.box = undefined;
    await box?.close();
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.lastJob.then(job);
    this.lastJob = result.catch(() => undefined);
    return result;
  }
}
