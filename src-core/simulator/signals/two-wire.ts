import type { Pin, PinOutput } from '../chip/pins';

export interface Listener {
  /** A start condition. */
  begin(): void;
  /** Highest bit first. Returns whether to acknowledge it. */
  take(byte: number): boolean;
}

/** Letting go of a lead and turning its pull-up on are two changes of the pin, and one edge. */
function onEdge(pin: Pin, listener: (output: PinOutput) => void): void {
  let wasLow = false;
  pin.onChange((output) => {
    if (wasLow !== (wasLow = output === 'low')) listener(output);
  });
}

/** The device's side of I2C, or of the TM1637's bus. The module's resistors hold both leads high. */
export function listenOnTwoWires(data: Pin, clock: Pin, listener: Listener): void {
  let bitCount: number | undefined;
  let byte = 0;
  let isAcknowledging = false;
  data.hold(true);
  clock.hold(true);

  onEdge(data, (output) => {
    if (clock.output === 'low' || isAcknowledging) return;
    bitCount = output === 'low' ? 0 : undefined;
    if (output === 'low') listener.begin();
  });
  onEdge(clock, (output) => {
    if (bitCount === undefined) return;
    if (output !== 'low') {
      byte = (byte << 1) | Number(data.output !== 'low');
      bitCount++;
    } else if (bitCount === 8) {
      isAcknowledging = listener.take(byte & 0xff);
      if (isAcknowledging) data.hold(false);
    } else if (bitCount === 9) {
      if (isAcknowledging) data.hold(true);
      isAcknowledging = false;
      bitCount = 0;
    }
  });
}

/** Gives `take` each byte that is written to this address, with its place in the message. */
export function listenOnI2c(
  data: Pin,
  clock: Pin,
  address: number,
  take: (byte: number, index: number) => void,
): void {
  let index = 0;
  let isCalled = false;
  listenOnTwoWires(data, clock, {
    begin: () => (index = -1),
    take(byte) {
      if (index < 0) isCalled = byte === address << 1;
      else if (isCalled) take(byte, index);
      index++;
      return isCalled;
    },
  });
}
