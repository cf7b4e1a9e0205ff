/** A knob or a sensor, as the finder's hand or the weather sets it. */
export class Dial {
  onSet: (value: number) => void = () => undefined;

  constructor(
    public value: number,
    /** Its highest value. */
    readonly top: number,
    /** Moves the real thing, and returns how long that takes. */
    private readonly move: (to: number) => number,
  ) {
    move(value);
  }

  /** Returns the milliseconds until it is there. */
  set(value: number): number {
    this.value = Math.min(this.top, Math.max(0, Math.round(value)));
    this.onSet(this.value);
    return this.move(this.value);
  }

  /** Has it read as another value, however it is set. `undefined` ends that. */
  force(value: number | undefined): void {
    this.move(value ?? this.value);
  }
}
