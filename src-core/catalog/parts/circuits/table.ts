/** The circuit of every type of part. A new type does not compile until it is here. */
import type { Circuit } from '../../../model/circuits/circuit';
import type { Part } from '../list';
import { batteryMeter, powerLatch } from './battery-care';
import { encoder, potentiometer, sensor } from './dials';
import { button, jumper, keypad, piezo, reed, resistorLead, toggle, wire } from './keys';
import { bicolorLed, led, pixels, rgbLed } from './lamps';
import { magnet, servo, solenoid } from './locks';
import { gps } from './modules';
import { relay } from './relays';
import { ring } from './ring';
import { lcd, max7219, oled, parallelLcd, tm1637, tm1638 } from './screens';
import { buzzer, speaker } from './sounders';

export type PartOf<Type extends Part['type']> = Extract<Part, { type: Type }>;

/** A part that needs a second piece, such as a screen with a contrast knob, gives several. */
type Describe<Described> = (part: Described) => Circuit | Circuit[];

const CIRCUITS: { [P in Part as P['type']]: Describe<P> } = {
  button,
  switch: toggle,
  reed,
  wire,
  jumper,
  resistorLead,
  keypad,
  piezo,
  potentiometer,
  encoder,
  sensor,
  led,
  rgbLed,
  bicolorLed,
  pixels,
  relay,
  speaker,
  buzzer,
  hummer: speaker,
  lcd,
  parallelLcd,
  oled,
  tm1637,
  tm1638,
  max7219,
  servo,
  solenoid,
  magnet,
  gps,
  battery: batteryMeter,
  powerLatch,
  ring,
};

export const circuitsOf = (part: Part): Circuit[] => [(CIRCUITS[part.type] as Describe<Part>)(part)].flat();
