import { BATTERY, type Circuit, CONVERTER_5V, GROUND, type Leg, one } from '../../../model/circuits/circuit';
import {
  MOSFET,
  POWER_DIODE,
  PULL_DOWN,
  RESERVOIR,
  resistor,
  reversed,
} from '../../../model/circuits/components';
import { hasRelay, type Switched } from '../shared/coil-switch';
import { relayModule } from './relays';
import type { PartOf } from './table';

/** The most that the shopping list lets each take. */
export const solenoidMa = ({ maxOnMs }: PartOf<'solenoid'>): number => (maxOnMs === 'always' ? 1000 : 2000);
export const MAGNET_MA = 500;

const LATCHES = {
  sprung: {
    buy: 'Sprung latch with a slanted tongue, which snaps shut by itself, such as a small gate or cupboard latch',
    note: 'Let the servo pull its sprung latch by a cord or a loose link, so that the latch can still give way as the lid is pushed shut.',
  },
  bolt: {
    buy: 'Small sliding bolt, or a bracket on the lid for the servo’s own arm to swing under',
    note: 'With the lid shut, the bolt must slide freely, with a millimetre to spare: a small servo cannot move one that binds.',
  },
};

export function servo({ pin, latch, lidPin }: PartOf<'servo'>): Circuit[] {
  const latches = latch ? [LATCHES[latch]] : [];
  const motor: Circuit = {
    what: 'servo',
    legs: [
      // The pull-down keeps it still while the pin floats.
      { name: 'signal (orange)', pin, branch: { component: PULL_DOWN, rail: GROUND } },
      { name: '+ (red)', rail: CONVERTER_5V, branch: { component: RESERVOIR, rail: GROUND } },
      { name: '− (brown)', rail: GROUND },
    ],
    buy: [one('Micro servo with metal gears, 180°, such as an MG90S'), ...latches.map(({ buy }) => one(buy))],
    notes: [
      'Never feed a servo from the board’s 5V pin: its surge restarts the board. Put its capacitor close to its plug. On some servos the signal wire is white or yellow, and − is black.',
      ...latches.map(({ note }) => note),
    ],
    drawMa: 800,
  };
  return latch === 'bolt' && lidPin ? [motor, lidSwitch(lidPin)] : [motor];
}

const lidSwitch = (pin: string): Circuit => ({
  what: 'its lid switch',
  body: { symbol: 'button' },
  legs: [
    { name: 'switch NO', pin },
    { name: 'switch COM', rail: GROUND },
  ],
  buy: [one('Microswitch with a lever, sealed, for the lid')],
  notes: [
    'Mount the lid switch inside, so that the lid presses it only once it is low enough for the bolt, and keeps it pressed when someone tugs at the locked lid. Leave its NC leg free.',
  ],
});

const transistorLegs = (pin: string): Leg[] => [
  {
    name: '− wire',
    pin,
    through: [resistor(330)],
    driver: MOSFET,
    branch: { component: POWER_DIODE, rail: BATTERY },
  },
  { name: '+ wire', rail: BATTERY },
];

/** A coil with what switches it. `contact` is the relay's terminal that feeds it. */
function switched(part: Switched, contact: 'NO' | 'NC', coil: Omit<Circuit, 'legs'>): Circuit[] {
  const { pin, switchedBy } = part;
  const body = { symbol: 'coil' } as const;
  if (!hasRelay(part)) return [{ ...coil, body, legs: transistorLegs(pin) }];

  // Named after its pin, since a box may have several.
  const rail = `R${pin}`;
  const { legs, notes = [], ...module } = relayModule(pin, switchedBy === 'lowRelay');
  const tryIt =
    'Try a lock’s relay before you join the lock to it: it must stay off until the lock is opened. If it is on at rest, it is of the other kind, so change “Switched by” and upload again.';
  return [
    {
      ...module,
      what: 'its relay module',
      legs: [...legs, { name: 'COM', rail: BATTERY }, { name: contact, rail }],
      notes: [...notes, tryIt],
    },
    {
      ...coil,
      body,
      legs: [
        { name: '+ wire', rail, isInput: true, branch: { component: reversed(POWER_DIODE), rail: GROUND } },
        { name: '− wire', rail: GROUND },
      ],
    },
  ];
}

export function solenoid(part: PartOf<'solenoid'>): Circuit[] {
  const { maxOnMs } = part;
  const rating =
    maxOnMs === 'always'
      ? 'made to stay on ("continuous duty" or "100% ED"), and locked without power'
      : `that bears being on for ${maxOnMs / 1000} s`;
  return switched(part, 'NO', {
    what: 'solenoid latch',
    coilMa: solenoidMa(part),
    buy: [
      one(
        `Solenoid latch with a sprung tongue or hook, 12 V, ${solenoidMa(part) / 1000} A at most, ${rating}`,
      ),
    ],
    notes: [
      `Solder a solenoid’s diode right across its two wires, with the band at the + wire. The other way round, it shorts the battery; without it, the coil can destroy the ${hasRelay(part) ? 'relay' : 'MOSFET'}.`,
    ],
  });
}

/** On a relay it hangs on the contact that is closed at rest, so the relay clicks only to open it. */
export const magnet = (part: PartOf<'magnet'>): Circuit[] =>
  switched(part, 'NC', {
    what: 'magnet lock',
    coilMa: MAGNET_MA,
    buy: [one(`Magnet lock with its plate, 12 V, ${MAGNET_MA / 1000} A at most, made to be on all the time`)],
    notes: [
      `A magnet lock opens whenever power is lost${hasRelay(part) ? '' : ', at a reset and during an upload'}. It draws current all the time, so it belongs on a mains adapter.`,
      'Solder a magnet lock’s diode right across its two wires, with the band at the + wire. The other way round, it shorts the battery.',
    ],
  });
