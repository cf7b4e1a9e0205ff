import type { z } from 'zod';
import { currentInWords } from '../../../base/power-wording';
import { BOARD_5V, type Circuit, one, POWER_LEGS } from '../../../model/circuits/circuit';
import { resistor, SMALL_DIODE, SMALL_TRANSISTOR } from '../../../model/circuits/components';
import { roundHole } from '../../../model/hardware/cutout';
import type { PartKind } from '../../../model/kinds/part-kind';
import { schemaOfPart } from '../../../model/schema/fields';
import { pin } from '../../boards/pin-field';
import { levelOf } from '../shared/currents';
import { wiredTo } from '../shared/fields';
import { lampOnPin, output } from '../shared/output';

const schema = schemaOfPart(
  'buzzer',
  'Buzzer',
  'An active buzzer, with a note of its own. Use it wherever a lamp can go.',
  {
    pin: pin(),
    wiredTo: wiredTo('Choose the supply for a module that sounds when its pin is low.'),
  },
);

type Buzzer = z.output<typeof schema>;

/** Where the common 12 mm buzzers sound. */
const OWN_NOTE_HZ = 2300;
const BUZZER_MA = 30;

const bareBuzzer = (pin: string): Circuit => ({
  what: 'active buzzer',
  body: { symbol: 'sounder' },
  legs: [
    {
      name: '− leg',
      pin,
      through: [resistor(1000)],
      driver: SMALL_TRANSISTOR,
      branch: { component: SMALL_DIODE, rail: BOARD_5V },
    },
    { name: '+ leg', rail: BOARD_5V },
  ],
  buy: [one('Active buzzer, 5 V, 12 mm')],
  notes: ['An active buzzer draws more than a pin should give, so a transistor joins it to ground.'],
  drawMa: BUZZER_MA,
});

const buzzerModule = (pin: string): Circuit => ({
  what: 'buzzer module',
  legs: [{ name: 'I/O', pin }, ...POWER_LEGS],
  buy: [one('Active buzzer module, 5 V, "low level trigger"')],
  drawMa: BUZZER_MA,
});

export const buzzer: PartKind<Buzzer> = {
  ...output,
  schema,
  group: 'Lights, sound',
  inPlaceOfLight: 'sounds',
  simulate(part, chip) {
    const lamp = lampOnPin(part, chip);
    return { lamps: [lamp], toneHz: () => lamp().level * OWN_NOTE_HZ };
  },
  mirror: (_, { view }) => ({ toneHz: view.lamps[0]?.level ? OWN_NOTE_HZ : 0 }),
  circuit: ({ pin, wiredTo }) => (wiredTo === 'ground' ? bareBuzzer(pin) : buzzerModule(pin)),
  current: () => ({
    ma: (view) => BUZZER_MA * levelOf(view),
    assumption: `A buzzer takes ${currentInWords(BUZZER_MA)} while it sounds.`,
  }),
  cutout: () => roundHole(3, 12),
};
