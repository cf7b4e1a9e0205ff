import type { Coordinates } from '../../geocaching/coordinates';
import type { Chip } from '../chip/chip';
import type { Pin } from '../chip/pins';

const BIT_MS = 1000 / 9600;
const SECOND_MS = 1000;

export function withChecksum(body: string): string {
  const checksum = [...body].reduce((sum, character) => sum ^ character.charCodeAt(0), 0);
  return `$${body}*${checksum.toString(16).toUpperCase().padStart(2, '0')}\r\n`;
}

/** Sends text on a pin at 9600 baud. Returns how long that takes. */
export function sendSlowly(chip: Chip, pin: Pin, text: string): number {
  const sendFrom = (index: number): void => {
    // A start bit, eight of data from the lowest, and a stop bit.
    const frame = (text.charCodeAt(index) << 1) | 0x200;
    for (let bit = 0; bit < 10; bit++) chip.after(bit * BIT_MS, () => pin.hold(((frame >> bit) & 1) === 1));
    if (index + 1 < text.length) chip.after(10 * BIT_MS, () => sendFrom(index + 1));
  };
  if (text !== '') sendFrom(0);
  return 10 * BIT_MS * text.length;
}

function angleFields(angle: number, width: number, letters: string): string {
  const units = Math.round(Math.abs(angle) * 6_000_000);
  const degrees = String(Math.floor(units / 6_000_000)).padStart(width, '0');
  return `${degrees}${((units % 6_000_000) / 100_000).toFixed(5).padStart(8, '0')},${letters.charAt(Number(angle < 0))}`;
}

/** A GPS module, which tells its position once a second. It has no fix until it is put somewhere. */
export class Gps {
  position: Coordinates | undefined;
  /** As if its lead had come off. */
  isSilent = false;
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

  moveTo(position: Coordinates | undefined): void {
    this.position = position;
  }

  private awaitSecond(): void {
    this.nextAt = this.chip.ms + SECOND_MS;
    this.chip.after(SECOND_MS, () => {
      this.awaitSecond();
      if (!this.isSilent) sendSlowly(this.chip, this.pin, this.sentences());
    });
  }

  private sentences(): string {
    const { position } = this;
    if (!position)
      return (
        withChecksum('GNRMC,120000.00,V,,,,,,,,,,N,V') + withChecksum('GNGGA,120000.00,,,,,0,00,99.99,,,,,,')
      );
    const place = `${angleFields(position.latitude, 2, 'NS')},${angleFields(position.longitude, 3, 'EW')}`;
    return (
      withChecksum(`GNRMC,120000.00,A,${place},0.012,,010125,,,A,V`) +
      withChecksum(`GNGGA,120000.00,${place},1,08,1.01,120.0,M,47.0,M,,`)
    );
  }
}
