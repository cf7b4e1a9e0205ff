import { Fragment, type ReactNode } from 'react';
import type { Part } from '../../../src-core/catalog/parts/list';
import { AddButtons, type AddProps } from '../../forms/add-buttons';

const SHELVES = ['Keys', 'Dials, sensors', 'Lights, sound', 'Screens', 'Locks', 'Other'] as const;

const SHELF_OF: Record<Part['type'], (typeof SHELVES)[number]> = {
  button: 'Keys',
  switch: 'Keys',
  reed: 'Keys',
  wire: 'Keys',
  jumper: 'Keys',
  resistorLead: 'Keys',
  keypad: 'Keys',
  piezo: 'Dials, sensors',
  potentiometer: 'Dials, sensors',
  encoder: 'Dials, sensors',
  sensor: 'Dials, sensors',
  gps: 'Dials, sensors',
  led: 'Lights, sound',
  rgbLed: 'Lights, sound',
  bicolorLed: 'Lights, sound',
  pixels: 'Lights, sound',
  speaker: 'Lights, sound',
  buzzer: 'Lights, sound',
  hummer: 'Lights, sound',
  lcd: 'Screens',
  parallelLcd: 'Screens',
  oled: 'Screens',
  tm1637: 'Screens',
  tm1638: 'Screens',
  max7219: 'Screens',
  servo: 'Locks',
  solenoid: 'Locks',
  magnet: 'Locks',
  relay: 'Other',
  battery: 'Other',
  powerLatch: 'Other',
  ring: 'Other',
};

/** The parts that can be added, sorted by what they are for. */
export function PartShelves(props: AddProps): ReactNode {
  return (
    <div className="part-shelves">
      {SHELVES.map((shelf) => (
        <Fragment key={shelf}>
          <span className="help">{shelf}</span>
          <AddButtons {...props} isOffered={(type) => SHELF_OF[type as Part['type']] === shelf} />
        </Fragment>
      ))}
    </div>
  );
}
