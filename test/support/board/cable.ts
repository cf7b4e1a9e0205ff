const NOISE = [0x00, 0xf8, 0x10, 0xc0, 0x55];
const LONGEST_PIECE = 9;
const NOISE_EVERY = 7;

/** What becomes of the chip's bytes on their way to the computer. */
export class Cable {
  private waiting: number[] = [];
  private steps = 0;
  private answers = 0;
  private isAnswerDue = false;

  noteRequest(): void {
    this.isAnswerDue = true;
  }

  take(byte: number, { noisy }): void {
    const isFirst = this.isAnswerDue;
    this.isAnswerDue = false;
    if (isFirst && noisy) {
      this.waiting.push(...NOISE);
      // Now and then the noise holds the byte with which a bootloader starts its answer.
      if (++this.answers % NOISE_EVERY === 0) this.waiting.push(0x14, 0x33);
    }
    this.waiting.push(byte);
  }

  deliver({ split }): number[] {
    return this.waiting.splice(0, split ? 1 + (this.steps++ % LONGEST_PIECE) : Infinity);
  }
}
