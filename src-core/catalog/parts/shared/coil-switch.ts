/** What switches the current of a solenoid or a magnet lock. */
import { choice } from '../../../model/schema/fields';
import type { Chip } from '../../../model/simulation/chip';

export const switchedBy = choice(
  'Switched by',
  'A relay module needs no soldering. Most are sold as “low level trigger”: they switch on when their pin is low.',
  {
    transistor: 'A transistor',
    lowRelay: 'A relay module, on when low',
    highRelay: 'A relay module, on when high',
  },
).default('transistor');

export interface Switched {
  pin: string;
  switchedBy: 'transistor' | 'lowRelay' | 'highRelay';
}

export const hasRelay = ({ switchedBy: by }: Switched): boolean => by !== 'transistor';

/** Whether the transistor or the relay is told to be on. Either is off while the pin floats. */
export const isSwitchedOn = ({ pin, switchedBy: by }: Switched, chip: Chip): boolean =>
  chip.pin(pin).output === (by === 'lowRelay' ? 'low' : 'high');
