import { littleEndian, numberAt } from '../common/bytes';
import { OwnerError } from '../common/owner-error';
import { namesFor } from '../design/roles';
import type { Design } from '../design/schema';
import { unpackDesign } from '../image/packed-design';
import { BoxContents, NeedsUpload } from './box-contents';
import { BoxControls, type Order } from './box-controls';
import type { Tweak } from './compare';
import { readLogBytes, writeLogBytes } from './log-transfer';
import { CHUNK_BYTES, REPORTS } from './protocol';
import { BoxIsGarbled, Requester } from './requester';
import { type Scene, SceneReader } from './scene';
import { askStatus, type BoxStatus, type FullStatus, progressAt } from './status';
import type { Wire } from './wire';

/** Opening a port may reset the board, whose bootloader then runs for 1.4 s. */
const GREETING_MS = 4000;
/** The box reports events for 3 s after a request, and sleeps after 5 s at the soonest. */
const HEARTBEAT_MS = 1000;
/** Writing a full list of tweaks to EEPROM takes 0.8 s, and one look about 5 ms. */
const MOST_LOOKS_WHILE_SAVING = 2000;
const TWEAK_BYTES = 6;

export type BoxEvent =
  | { kind: 'status'; status: BoxStatus }
  /** `name` is known unless the box is hand-built. */
  | { kind: 'key'; key: number; name?: string; isOn: boolean }
  /** Only while `controls.watch` is on. */
  | { kind: 'scene'; scene: Scene }
  /** What the code of a hand-built sketch prints. */
  | { kind: 'printed'; bytes: number[] }
  | { kind: 'closed' };

/** A running box at the other end of a wire, real or simulated. It stays awake while it is connected. */
export class ConnectedBox {
  readonly controls = new BoxControls(
    (command, data) => this.order(command, data),
    () => this.knownContents().design,
  );

  private readonly scenes = new SceneReader();
  private contents: BoxContents | undefined;
  private readonly listeners = new Set<(event: BoxEvent) => void>();
  private stopHeartbeat: () => void = () => undefined;
  private tuning: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly wire: Wire,
    private readonly requester: Requester,
    public status: BoxStatus,
  ) {
    requester.onReport = (frame) => this.takeReport(frame);
    requester.onText = (bytes) => this.emit({ kind: 'printed', bytes });
    requester.onClosed = () => {
      this.stopHeartbeat();
      this.emit({ kind: 'closed' });
    };
  }

  static async connect(wire: Wire, { patienceMs = GREETING_MS } = {}): Promise<ConnectedBox> {
    const requester = new Requester(wire);
    try {
      const greeting = await askStatus(requester, patienceMs);
      const box = new ConnectedBox(wire, requester, greeting.status);
      if (greeting.status.build === 'uploaded') await box.readContents(greeting);
      box.keepAwake();
      return box;
    } catch (failure) {
      await requester.close();
      throw failure;
    }
  }

  /** With its tweaks. A hand-built or damaged box has none. */
  get design(): Design | undefined {
    return this.contents?.design;
  }

  /** As it was uploaded, without its tweaks. */
  get uploadedDesign(): Design | undefined {
    return this.contents?.uploaded;
  }

  /** The code or rhythm that it was taught in the field, as the box keeps it. Empty if there is none. */
  get lesson(): Uint8Array {
    return this.contents?.lesson ?? new Uint8Array();
  }

  /** Returns a function that ends the listening. */
  onEvent(listener: (event: BoxEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The values apply at once. Resolves when they would outlast a power cut. */
  async tune(tweaks: readonly Tweak[]): Promise<void> {
    await this.apply(tweaks);
    await this.awaitSaved();
  }

  /** Resolves as soon as the values apply, while the box may still be saving them. */
  apply(tweaks: readonly Tweak[]): Promise<void> {
    return this.inOrder(async () => {
      const contents = this.knownContents();
      for (const tweak of contents.plan(tweaks)) {
        await this.order('tune', [...littleEndian(tweak.setting, 2), ...littleEndian(tweak.number, 4)]);
        contents.take(tweak);
      }
    });
  }

  clearTweaks(): Promise<void> {
    return this.change(async () => {
      await this.order('clearTweaks');
      this.contents?.forgetTweaks();
    });
  }

  restoreLesson(lesson: Uint8Array): Promise<void> {
    return this.change(async () => {
      await this.order('writeLesson', [...lesson]);
      await this.readContents(await askStatus(this.requester));
    });
  }

  /** As bytes, which `decodeLog` reads and `restoreLog` puts back. */
  readLog(): Promise<Uint8Array> {
    return readLogBytes(this.order);
  }

  restoreLog(bytes: Uint8Array): Promise<void> {
    return this.change(() => writeLogBytes(this.order, bytes));
  }

  clearLog(): Promise<void> {
    return this.change(() => this.order('clearLog'));
  }

  async isSaving(): Promise<boolean> {
    return (await askStatus(this.requester)).isSaving;
  }

  async awaitSaved(): Promise<void> {
    for (let look = 0; look < MOST_LOOKS_WHILE_SAVING; look++) {
      if (!(await this.isSaving())) return;
    }
    throw new OwnerError('The box did not finish saving the change.', 'Unplug it, plug it in and try again.');
  }

  close(): Promise<void> {
    return this.requester.close();
  }

  private async change(work: () => Promise<unknown>): Promise<void> {
    await this.inOrder(work);
    await this.awaitSaved();
  }

  /** Changes go one after the other, since each is checked against what the last one left. */
  private inOrder(work: () => Promise<unknown>): Promise<void> {
    const done = this.tuning.then(work).then(() => undefined);
    this.tuning = done.catch(() => undefined);
    return done;
  }

  private knownContents(): BoxContents {
    if (this.contents) return this.contents;
    const isDamaged = this.status.build === 'damaged';
    throw new NeedsUpload(`The box ${isDamaged ? 'has a damaged program' : 'runs a hand-built sketch'}.`);
  }

  private readonly order: Order = async (command, data = []) => {
    if (this.status.build === 'damaged') this.knownContents();
    const reply = await this.requester.ask(command, [...littleEndian(this.status.imageId, 4), ...data]);
    if (reply.result === 'done') return reply.data;
    if (reply.result === 'otherImage') {
      throw new OwnerError('The box has been given another design meanwhile.', 'Connect to it again.');
    }
    throw new NeedsUpload('The box refused that.');
  };

  private async readContents({ designBytes, tweakCount }: FullStatus): Promise<void> {
    const packed = new Uint8Array(designBytes);
    for (let offset = 0; offset < designBytes; offset += CHUNK_BYTES) {
      const chunk = await this.order('readDesign', littleEndian(offset, 2));
      if (chunk.length !== Math.min(CHUNK_BYTES, designBytes - offset)) throw new BoxIsGarbled();
      packed.set(chunk, offset);
    }
    const contents = new BoxContents(unpackDesign(packed), await this.order('readLesson'));
    for (let index = 0; index < tweakCount; index++) {
      const data = await this.order('readTweak', [index]);
      if (data.length !== TWEAK_BYTES) throw new BoxIsGarbled();
      contents.take({ setting: numberAt(data, 0, 2), number: numberAt(data, 2, 4) });
    }
    this.contents = contents;
  }

  private keepAwake(): void {
    this.stopHeartbeat = this.wire.after(HEARTBEAT_MS, () => {
      const before = this.status;
      askStatus(this.requester).then(
        ({ status }) => {
          if (status.imageId !== this.status.imageId) return this.close();
          // A report that came meanwhile may be newer than this reply.
          if (this.status === before) this.setStatus(status);
          return this.keepAwake();
        },
        () => this.close(),
      );
    });
  }

  private takeReport(frame: Uint8Array): void {
    const [kind, key = 0, isOn] = frame;
    if (kind === REPORTS.progress) this.setStatus({ ...this.status, ...progressAt(frame, 1) });
    const scene = this.scenes.take(frame);
    if (scene) this.emit({ kind: 'scene', scene });
    if (kind !== REPORTS.key) return;
    const name = this.design && namesFor(this.design.parts, 'key')[key];
    this.emit({ kind: 'key', key, name, isOn: isOn === 1 });
  }

  private setStatus(status: BoxStatus): void {
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    this.emit({ kind: 'status', status });
  }

  private emit(event: BoxEvent): void {
    for (const listener of this.listeners) listener(event);
  }
}
