import { AVRIOPort, type CPU, PinState, portBConfig, portCConfig, portDConfig } from 'avr8js';
import type { Pin, PinOutput } from '../../../../model/chip/pin';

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
