import type { Chip } from '../chip/chip';
import type { Pin } from '../chip/pin';
import { Contact } from './contact';

/** It is `jammed` while it rests on a bolt that is out. */
export type LidState = 'shut' | 'up' | 'jammed';

const BOUNCE_MS = 10;

/** A lid that a bolt holds, with its switch if it has one. It neither lifts nor shuts while the bolt is out. */
export class Lid {
  state: LidState = 'shut';
  private readonly lidSwitch: Contact;

  constructor(
    chip: Chip,
    switchPin: Pin | undefined,
    private readonly isBoltBack: () => boolean,
  ) {
    this.lidSwitch = new Contact(chip, (isClosed) => switchPin?.hold(isClosed ? false : undefined));
    this.lidSwitch.set(true);
  }

  move(isUp: boolean): void {
    if (this.state === 'shut' && !(isUp && this.isBoltBack())) return;
    this.state = isUp ? 'up' : this.isBoltBack() ? 'shut' : 'jammed';
    this.lidSwitch.set(this.state === 'shut', BOUNCE_MS);
  }

  /** A jammed lid drops once the bolt is back. */
  settle(): void {
    if (this.state === 'jammed') this.move(false);
  }
}
