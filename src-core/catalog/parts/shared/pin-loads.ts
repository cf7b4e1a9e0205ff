/** What lamps and speakers take straight from the chip's pins. All else has a transistor or a supply of its own. */
import type { Part } from '../list';

/** That of a red LED, which takes the most. */
export const LED_VOLTS = 2;
export const SPEAKER_OHMS = 8;
/** A pin loses about half a volt at 20 mA. */
const PIN_OHMS = 25;

export type PinDriven = Extract<Part, { resistorOhms: number }>;

export const isPinDriven = (part: Part): part is PinDriven => 'resistorOhms' in part;

const isSounder = ({ type }: PinDriven): boolean => type === 'speaker' || type === 'hummer';

/** Through one pin, while it flows. */
export function pinMa(part: PinDriven): number {
  if (isSounder(part)) return 5000 / (part.resistorOhms + SPEAKER_OHMS + PIN_OHMS);
  const pinsInLine = part.type === 'bicolorLed' ? 2 : 1;
  return (1000 * (5 - LED_VOLTS)) / (part.resistorOhms + pinsInLine * PIN_OHMS);
}

/** Through all its pins, fully on. A tone flows for half of the time. */
export const fullMa = (part: PinDriven): number =>
  pinMa(part) * (isSounder(part) ? 0.5 : part.type === 'rgbLed' ? 3 : 1);
