/** A processor with nothing around it, so that all of its program's state is in RAM. Addresses are in bytes. */
export interface BareCore {
  /** By address, as a debugger sees it. */
  readonly memory: Uint8Array;
  /** Where the program's variables begin. */
  readonly ramStart: number;
  readonly flash: Uint8Array;
  /** The work that it has done. */
  readonly cycles: number;
  /** Until the program next waits for an interrupt. */
  runToRest(): void;
  /** Calls a function of a program at rest, with arguments of up to two bytes. The result is that of an `int32_t`. */
  call(address: number, ...numbers: number[]): number;
  /** The same, for a function that returns a `bool`. */
  ask(address: number, ...numbers: number[]): boolean;
  /** Makes a function return at once. */
  disable(address: number): void;
}
