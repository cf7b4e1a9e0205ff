import type { Wire } from '../../src-core/link/wire';
import { OwnerError } from '../../src-core/owner-error';

const GET_SYNC = 0x30;
const ENTER_PROGMODE = 0x50;
const LEAVE_PROGMODE = 0x51;
const LOAD_ADDRESS = 0x55;
const PROG_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGN = 0x75;
const CRC_EOP = 0x20;
const INSYNC = 0x14;
const OK = 0x10;
const FLASH_MEMORY = 0x46;

const REPLY_PATIENCE_MS = 3000;
const CABLE_REMEDY = 'Check the cable, take out any USB hub, and upload again.';

const unplugged = (): OwnerError =>
  new OwnerError('The board was unplugged.', 'Plug it in and upload again.');

/**
 * The commands of an Arduino bootloader, by the names of Atmel's STK500 protocol, one at a time.
 * avrgirl-arduino's own client can lose a quick reply, and compares only the length of those it gets.
 */
export class Stk500 {
  private received: number[] = [];
  private isUnplugged = false;
  private onNews: () => void = () => undefined;

  constructor(private readonly wire: Wire) {
    wire.listen(
      (bytes) => {
        for (const byte of bytes) this.received.push(byte);
        this.onNews();
      },
      () => {
        this.isUnplugged = true;
        this.onNews();
      },
    );
  }

  /** Whether a bootloader answers in time. What a sketch printed before it is passed over. */
  greet(patienceMs: number): Promise<boolean> {
    return this.exchange(
      [GET_SYNC],
      patienceMs,
      () => this.received.at(-2) === INSYNC && this.received.at(-1) === OK,
    );
  }

  /** A bootloader gives up after a second without a command. */
  async keepAlive(): Promise<void> {
    await this.command([GET_SYNC]);
  }

  readSignature(): Promise<Uint8Array> {
    return this.command([READ_SIGN], 3);
  }

  async enterProgramming(): Promise<void> {
    await this.command([ENTER_PROGMODE]);
  }

  /** Optiboot starts the program 16 ms later. */
  async leaveProgramming(): Promise<void> {
    await this.command([LEAVE_PROGMODE]);
  }

  async readPage(address: number, length: number): Promise<Uint8Array> {
    await this.loadAddress(address);
    return this.command([READ_PAGE, length >> 8, length & 0xff, FLASH_MEMORY], length);
  }

  async writePage(address: number, bytes: Uint8Array): Promise<void> {
    await this.loadAddress(address);
    await this.command([PROG_PAGE, bytes.length >> 8, bytes.length & 0xff, FLASH_MEMORY, ...bytes]);
  }

  private async loadAddress(address: number): Promise<void> {
    const word = address / 2;
    await this.command([LOAD_ADDRESS, word & 0xff, word >> 8]);
  }

  private async command(request: number[], replyBytes = 0): Promise<Uint8Array> {
    const length = replyBytes + 2;
    if (!(await this.exchange(request, REPLY_PATIENCE_MS, () => this.received.length >= length)))
      throw new OwnerError('The board stopped answering during the upload.', CABLE_REMEDY);
    const { received } = this;
    if (received.length > length || received[0] !== INSYNC || received.at(-1) !== OK)
      throw new OwnerError('The board sent a garbled answer during the upload.', CABLE_REMEDY);
    return Uint8Array.from(received.slice(1, -1));
  }

  private exchange(request: number[], patienceMs: number, isAnswered: () => boolean): Promise<boolean> {
    if (this.isUnplugged) return Promise.reject(unplugged());
    return new Promise((resolve, reject) => {
      const stopWaiting = this.wire.after(patienceMs, () => resolve(false));
      this.received = [];
      this.onNews = () => {
        if (!this.isUnplugged && !isAnswered()) return;
        stopWaiting();
        if (this.isUnplugged) reject(unplugged());
        else resolve(true);
      };
      this.wire.write(Uint8Array.of(...request, CRC_EOP));
    });
  }
}
