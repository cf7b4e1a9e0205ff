import { ANALOG_ONLY_PINS, BOARDS, ON_BOARD_LED_PIN, USB_PINS } from '../design/boards';
import type { Path } from '../design/path';
import { error, type Fix, type Problem, setTo, warning } from '../design/problem';
import { type Design, designShape } from '../design/schema';
import { fieldsIn } from '../design/shape';
import { quote } from '../design/wording';
import { kindOfPart } from '../parts/kinds';

export interface PinUse {
  pin: string;
  /** The name of the part. */
  part: string;
  path: Path;
}

/** Works on a draft too, so that a form can show which pins are taken. */
export function pinUses(design: unknown): PinUse[] {
  return [...fieldsIn(designShape, design)]
    .filter(({ shape }) => shape.kind === 'pin')
    .map(({ value, path }) => ({ pin: String(value), part: String(path[1]), path }));
}

/** Those that suit any part. */
export function freePins(board: Design['board'], uses: readonly PinUse[]): string[] {
  const unfit = [...USB_PINS, ...ANALOG_ONLY_PINS, ON_BOARD_LED_PIN, ...uses.map((use) => use.pin)];
  return BOARDS[board].pins.filter((pin) => !unfit.includes(pin));
}

export function checkPins(design: Design): Problem[] {
  const uses = pinUses(design);
  const [free] = freePins(design.board, uses);
  const firstUses = new Map(uses.toReversed().map((use) => [use.pin, use]));
  return uses.flatMap((use) => {
    const move = free ? setTo(`Move it to ${free}`, use.path, free) : undefined;
    return checkPin(design, use, firstUses.get(use.pin) ?? use, move) ?? [];
  });
}

function checkPin(design: Design, use: PinUse, firstUse: PinUse, move: Fix | undefined): Problem | undefined {
  const { pin, path } = use;
  const board = BOARDS[design.board];
  const refuse = (reason: string): Problem =>
    error(path, `${reason} Move ${quote(use.part)} to another pin.`, move);

  if (!board.pins.includes(pin)) return refuse(`An ${board.label} has no pin ${pin}.`);
  if (USB_PINS.includes(pin)) return refuse(`${pin} carries the USB connection, which uploads need.`);
  if (ANALOG_ONLY_PINS.includes(pin)) return refuse(`${pin} can only measure a voltage.`);
  if (firstUse !== use && !canShare(design, use, firstUse))
    return refuse(`${pin} is already used by ${quote(firstUse.part)}.`);

  const part = design.parts[use.part];
  if (pin !== ON_BOARD_LED_PIN || !part) return undefined;
  const roles = kindOfPart(part)
    .ends(part)
    .map((end) => end.role);
  if (roles.includes('lock'))
    return refuse(`The board blinks ${pin} when it restarts, which could open the lock.`);
  if (!kindOfPart(part).inputPins?.includes(fieldOf(use))) return undefined;
  if (design.board !== 'uno')
    return refuse(`This board's own LED hangs on ${pin} and would make the key read wrongly.`);
  const message = `The board drives ${pin} when it restarts, and a closed key shorts it. Move ${quote(use.part)}, or put 1 kΩ in line.`;
  return warning(path, message, move);
}

const fieldOf = ({ path }: PinUse): string => String(path.at(-1));

function canShare({ parts }: Design, one: PinUse, other: PinUse): boolean {
  const part = parts[one.part];
  const isSameLeg = part?.type === parts[other.part]?.type && fieldOf(one) === fieldOf(other);
  return isSameLeg && part !== undefined && (kindOfPart(part).sharedPins ?? []).includes(fieldOf(one));
}
