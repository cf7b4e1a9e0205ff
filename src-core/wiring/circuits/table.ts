/** The circuit of every type of part. A new type does not compile until it is here. */
import type { Part } from '../../parts/kinds';
import type { Circuit } from '../circuit';
import { button, jumper, toggle, wire } from './keys';
import { bicolorLed, led, rgbLed } from './lamps';
import { servo, solenoid } from './locks';
import { ring } from './ring';
import { max7219, tm1638 } from './screens';
import { buzzer, speaker } from './sounders';

export type PartOf<Type extends Part['type']> = Extract<Part, { type: Type }>;

/** A part that needs a second piece, such as a screen with a contrast knob, gives several. */
type Describe<Described> = (part: Described) => Circuit | Circuit[];

const CIRCUITS: { [P in Part as P['type']]: Describe<P> } = {
  button,
  switch: toggle,
  wire,
  jumper,
  led,
  rgbLed,
  bicolorLed,
  speaker,
  buzzer,
  hummer: speaker,
  tm1638,
  max7219,
  servo,
  solenoid,
  ring,
};

export const circuitsOf = (part: Part): Circuit[] => [(CIRCUITS[part.type] as Describe<Part>)(part)].flat();
