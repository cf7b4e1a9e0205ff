import { OwnerError } from '../../src-core/base/owner-error';

export const BRLTTY_HINT =
  'If the port vanishes a second after the board is plugged in, the braille service brltty has taken it: ' +
  'remove brltty, unless you use a braille display.';

export class BoardUnplugged extends OwnerError {
  constructor() {
    super('The board was unplugged.', 'Plug it in and try again.');
  }
}

export class NoSuchPort extends OwnerError {}

/** It may well be the right one, and open at another try. */
export class PortUnavailable extends OwnerError {}

/** serialport gives no error codes, only the system's words. */
const CAUSES: { seen: RegExp; what: string; remedy: string; isNoPort?: boolean }[] = [
  {
    seen: /Permission denied/i,
    what: 'is not open to your user account',
    remedy: "Join the port's group (dialout, or uucp on Arch) and log in again.",
  },
  {
    seen: /Cannot lock port|Access denied/i,
    what: 'is in use by another program or window',
    remedy:
      "Close the Arduino IDE's serial monitor, or disconnect in Cachesmith's other window, and try again.",
  },
  {
    seen: /resource busy/i,
    what: 'is busy',
    remedy:
      'Linux may probe a board for ten seconds after it is plugged in. Wait, or close the program that has it.',
  },
  {
    seen: /No such (file|device)|File not found/i,
    what: 'is not there',
    isNoPort: true,
    remedy:
      'Check the name, and plug the board in with a cable that carries data. ' +
      (process.platform === 'linux' ? BRLTTY_HINT : 'A clone may need the CH340 driver.'),
  },
  {
    seen: /SetCommState.*\b31\b/i,
    what: 'was refused by its CH340 driver',
    remedy: 'Unplug the board and plug it in again, or install version 3.5 of the driver.',
  },
  {
    seen: /Inappropriate ioctl|Is a directory/i,
    what: 'is not a serial port',
    isNoPort: true,
    remedy: 'Choose one from the list of ports.',
  },
];

export function explainOpenError(path: string, cause: Error): OwnerError {
  const { what, remedy, isNoPort } = CAUSES.find(({ seen }) => seen.test(cause.message)) ?? {
    what: `could not be opened (${cause.message})`,
    remedy: 'Unplug the board, plug it in again and try once more.',
  };
  const Failure = isNoPort ? NoSuchPort : PortUnavailable;
  return new Failure(`The port ${path} ${what}.`, remedy, { cause });
}
