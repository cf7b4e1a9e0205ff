/** Modules on two wires that the board only ever pulls low. */
import type { Chip } from '../../../model/chip/chip';
import { type Leg, POWER_LEGS } from '../../../model/circuits/circuit';
import type { PinNeeds } from '../../../model/kinds/part-abilities';
import type { TwoWires } from '../../../model/signals/two-wire';
import { pin } from '../../boards/pin-field';

interface OnTwoWires {
  dataPin: string;
  clockPin: string;
}

/** The board only ever pulls it low. */
export const openDrain = (name: string, pin: string): Leg => ({ name, pin, isCurrentLimited: true });

/** These modules carry the pull-up resistors of the bus. */
export const i2cLegs = ({ dataPin, clockPin }: OnTwoWires): Leg[] => [
  openDrain('SDA', dataPin),
  openDrain('SCL', clockPin),
  ...POWER_LEGS,
];

/** The engine works the bus itself, so any two pins will do. */
export const i2cPins = {
  dataPin: pin('Data pin (SDA)', 'I2C screens can share this pin.').default('A4'),
  clockPin: pin('Clock pin (SCL)', 'I2C screens can share this pin.').default('A5'),
};

export const onI2c: PinNeeds<OnTwoWires> = {
  bus: 'i2c',
  openDrainPins: ['dataPin', 'clockPin'],
  sharedPins: ['dataPin', 'clockPin'],
};

export const twoWiresOf = (part: OnTwoWires, chip: Chip): TwoWires => ({
  data: chip.pin(part.dataPin),
  clock: chip.pin(part.clockPin),
});
