import type { Coordinates } from '../../../base/coordinates/coordinates';
import type { Chip } from '../../../model/chip/chip';
import type { Pin } from '../../../model/chip/pin';
import type { Receiver } from '../../../model/simulation/part-model';
import { type Fix, type SentenceName, sentenceOf, SENTENCES } from './nmea';

const USUAL_BAUD = 9600;
const SECOND_MS = 1000;
const METRES_IN_A_DEGREE = 111_000;

type Reception = Pick<Fix, 'satellites' | 'hdop'> & { errorM: number };

/** A module's first fixes come from too few satellites, and are far out. One a second. */
const FIRST_FIXES: Reception[] = [
  { satellites: 3, hdop: 14.2, errorM: 640 },
  { satellites: 4, hdop: 8.7, errorM: 210 },
  { satellites: 4, hdop: 5.6, errorM: 70 },
];

const SKIES = {
  open: { satellites: 8, hdop: 1.01, errorM: 0 },
  trees: { satellites: 4, hdop: 3.8, errorM: 8 },
  gorge: { satellites: 3, hdop: 11.5, errorM: 15 },
} satisfies Record<string, Reception>;

/** Sends text on a pin. Returns how long that takes. */
export function sendSlowly(chip: Chip, pin: Pin, text: string, baud = USUAL_BAUD): number {
  const bitMs = SECOND_MS / baud;
  const sendFrom = (index: number): void => {
    // A start bit, eight of data from the lowest, and a stop bit.
    const frame = (text.charCodeAt(index) << 1) | 0x200;
    const changes = frame ^ (frame << 1);
    pin.hold(false);
    for (let bit = 1; bit < 10; bit++)
      if ((changes >> bit) & 1) chip.after(bit * bitMs, () => pin.hold(((frame >> bit) & 1) === 1));
    if (index + 1 < text.length) chip.after(10 * bitMs, () => sendFrom(index + 1));
  };
  if (text !== '') sendFrom(0);
  return 10 * bitMs * text.length;
}

/** A GPS module, which tells its position once a second. It has no fix until it is put somewhere. */
export class Gps implements Receiver {
  position: Coordinates | undefined;
  /** As if its lead had come off. */
  isSilent = false;
  baud = USUAL_BAUD;
  /** In this order. */
  sentences: readonly SentenceName[] = SENTENCES;
  sky: keyof typeof SKIES = 'open';
  /** How it has come by its position. */
  mode: Fix['mode'] = 'A';
  private fixCount = 0;
  private nextAt = 0;

  constructor(
    private readonly chip: Chip,
    private readonly pin: Pin,
  ) {
    pin.hold(true);
    this.awaitSecond();
  }

  get msToNextFix(): number {
    return this.nextAt - this.chip.ms;
  }

  get msToBestFix(): number {
    return this.msToNextFix + SECOND_MS * Math.max(0, FIRST_FIXES.length - this.fixCount);
  }

  moveTo(position: Coordinates | undefined): void {
    this.position = position;
    if (!position) this.startAfresh();
  }

  /** As after a power cut. */
  startAfresh(): void {
    this.fixCount = 0;
  }

  private awaitSecond(): void {
    this.nextAt = this.chip.ms + SECOND_MS;
    this.chip.after(SECOND_MS, () => {
      this.awaitSecond();
      const fix = this.nextFix();
      if (this.isSilent) return;
      sendSlowly(
        this.chip,
        this.pin,
        this.sentences.map((name) => sentenceOf(name, fix)).join(''),
        this.baud,
      );
    });
  }

  private nextFix(): Fix | undefined {
    if (!this.position) return undefined;
    const { satellites, hdop, errorM } = FIRST_FIXES[this.fixCount] ?? SKIES[this.sky];
    const north = (errorM * Math.cos(this.fixCount++)) / METRES_IN_A_DEGREE;
    const latitude = Math.max(-90, Math.min(90, this.position.latitude + north));
    return { ...this.position, latitude, satellites, hdop, mode: this.mode };
  }
}
