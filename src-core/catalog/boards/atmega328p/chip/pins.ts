import { AVRIOPort, type CPU, PinState, portBConfig, portCConfig, portDConfig } from 'avr8js';

/** What the chip does with a pin. */
export type PinOutput = 'low' | 'high' | 'pullUp' | 'floating';

const OUTPUTS: Record<PinState, PinOutput> = {
  [PinState.Low]: 'low',
  [PinState.High]: 'high',
  [PinState.InputPullUp]: 'pullUp',
  [PinState.Input]: 'floating',
};

const PORTS = [
  { config: portDConfig, firstPin: 0, width: 8 },
  { config: portBConfig, firstPin: 8, width: 6 },
  { config: portCConfig, firstPin: 14, width: 6 },
];

export const PIN_COUNT = 20;

/** One pin as the outside world meets it. It outlives resets of the chip. */
export class Pin {
  output: PinOutput = 'floating';
  /** For a logic analyser: called whenever `isHigh` may have changed. */
  onLevel: (() => void) | undefined;
  private heldAt: boolean | undefined;
  private spikedTo: boolean | undefined;
  private setInput: (high: boolean) => void = () => undefined;
  private readonly listeners: ((output: PinOutput) => void)[] = [];

  /** Whoever drives it. A floating pin counts as low. */
  get isHigh(): boolean {
    if (this.output === 'high' || this.output === 'low') return this.output === 'high';
    return this.spikedTo ?? this.heldAt ?? this.output === 'pullUp';
  }

  /** Holds the pin high or low from outside; `undefined` leaves it to the chip's pull-up. */
  hold(high: boolean | undefined): void {
    this.heldAt = high;
    this.setInput(this.spikedTo ?? high ?? this.output === 'pullUp');
    this.onLevel?.();
  }

  /** Overrides whatever holds it, though not the chip's own driver. `undefined` ends the spike. */
  spike(high: boolean | undefined): void {
    this.spikedTo = high;
    this.hold(this.heldAt);
  }

  onChange(listener: (output: PinOutput) => void): void {
    this.listeners.push(listener);
  }

  bond(setInput: (high: boolean) => void): void {
    this.setInput = setInput;
    this.follow('floating');
    this.hold(this.heldAt);
  }

  follow(output: PinOutput): void {
    if (output === this.output) return;
    this.output = output;
    // avr8js does not model pull-ups.
    if (output === 'pullUp' || output === 'floating') this.hold(this.heldAt);
    else this.onLevel?.();
    for (const listener of this.listeners) listener(output);
  }
}

/** Joins pins, numbered as Arduino does (A0 is 14), to the ports of a CPU that has just been reset. */
export function attachPorts(cpu: CPU, pins: readonly Pin[]): void {
  for (const { config, firstPin, width } of PORTS) {
    const port = new AVRIOPort(cpu, config);
    const portPins = pins.slice(firstPin, firstPin + width);
    portPins.forEach((pin, bit) => pin.bond((high) => port.setPin(bit, high)));
    port.addListener(() => portPins.forEach((pin, bit) => pin.follow(OUTPUTS[port.pinState(bit)])));
    // avr8js takes a write to PCMSK for one to PCICR, and drops pending interrupts.
    if (config.pinChange) cpu.writeHooks[config.pinChange.PCMSK] = () => false;
  }
}
