/** Character LCDs, with an I2C backpack or on six pins. */
import { z } from 'zod';
import type { Design } from '../../../design/schema/design';
import type { PartKind, PartReport } from '../../../model/kinds/part-kind';
import { pin } from '../../boards/pin-field';
import * as fields from '../../../model/records/field-types';
import { type FieldType, record } from '../../../model/records/record-type';
import { choice, described } from '../../../model/schema/fields';
import { characterOf, codeOf, LETTERS } from '../../../model/text/letters';
import { breakLines } from '../../../model/text/lines';
import type { Font } from '../../../model/text/text';
import { BACKPACKS, simulateBackpack } from '../lcd/model';
import { i2cPins, twoWiresOf } from './fields';
import { inTurn } from './glitches';
import { Hd44780, isInEveryRom, OWN_CHARACTERS } from './hd44780';

/** The screen is given the dots of all that is not ASCII. */
const LCD_FONT: Font = new Map(
  [
    ...Array.from({ length: 128 }, (_, code) => code)
      .filter(isInEveryRom)
      .map(characterOf),
    '°',
    ...LETTERS,
  ].map((character) => [character, [codeOf(character)]]),
);

/** The two addresses that backpacks are sold with. The engine is not told which. */
const BACKPACK_ADDRESSES = { '16x2': 0x27, '20x4': 0x3f };

const size = choice('Size', 'In characters.', { '16x2': '16 by 2', '20x4': '20 by 4' }).default('16x2');

export const lcdSchema = described(
  z.strictObject({ type: z.literal('lcd'), ...i2cPins, size }),
  'LCD with I2C',
  'A character screen with a backpack on four leads. The box finds its address and its order of pins.',
);

export const parallelLcdSchema = described(
  z.strictObject({
    type: z.literal('parallelLcd'),
    rsPin: pin('RS pin', 'Its RW leg goes to ground.'),
    enablePin: pin('E pin', 'Its enable leg.'),
    d4Pin: pin('D4 pin', "For the screen's leg D4. Its D0 to D3 stay free."),
    d5Pin: pin('D5 pin', 'For its leg D5.'),
    d6Pin: pin('D6 pin', 'For its leg D6.'),
    d7Pin: pin('D7 pin', 'For its leg D7.'),
    size,
  }),
  'LCD on six pins',
  'A character screen with no backpack.',
);

type Lcd = z.output<typeof lcdSchema | typeof parallelLcdSchema>;

function gridOf(part: Lcd): [columns: number, rows: number] {
  return part.size === '16x2' ? [16, 2] : [20, 4];
}

const gridFields: Record<string, FieldType> = {
  columns: { ...fields.number(1, 'characters in a row'), derive: (part) => gridOf(part as Lcd)[0] },
  cells: fields.cells((part) => gridOf(part as Lcd).reduce((columns, rows) => columns * rows)),
};

const common = {
  ends: () => [{ role: 'screen' as const }],
  most: 1,
  font: LCD_FONT,
  mostLettersAtOnce: OWN_CHARACTERS,
  textGrid: gridOf,
  mirror: (part: Lcd, { text }: PartReport) => ({
    screen: {
      level: Number(text !== undefined || part.type === 'parallelLcd'),
      columns: [],
      lines: breakLines(text ?? '', ...gridOf(part)),
    },
  }),
};

export const lcd: PartKind<z.output<typeof lcdSchema>> = {
  ...common,
  record: record('Lcd', 'A character LCD with an I2C backpack.', {
    screen: fields.ownRole('screen'),
    dataPin: fields.pin('SDA'),
    clockPin: fields.pin('SCL'),
    ...gridFields,
    sharesWithOled: {
      ...fields.flag("whether to leave an OLED's addresses alone"),
      derive: (_part, _name, design) =>
        Object.values((design as Design).parts).some(({ type }) => type === 'oled'),
    },
  }),
  bus: 'i2c',
  openDrainPins: ['dataPin', 'clockPin'],
  sharedPins: ['dataPin', 'clockPin'],
  simulate: (part, chip) =>
    simulateBackpack(chip, twoWiresOf(part, chip), new Hd44780(chip, ...gridOf(part)), {
      ...BACKPACKS.usual,
      address: BACKPACK_ADDRESSES[part.size],
    }),
};

export const parallelLcd: PartKind<z.output<typeof parallelLcdSchema>> = {
  ...common,
  record: record('ParallelLcd', 'A character LCD on six pins.', {
    screen: fields.ownRole('screen'),
    rsPin: fields.pin('RS'),
    enablePin: fields.pin('E'),
    d4Pin: fields.pin('D4'),
    d5Pin: fields.pin('D5'),
    d6Pin: fields.pin('D6'),
    d7Pin: fields.pin('D7'),
    ...gridFields,
  }),
  simulate(part, chip) {
    const screen = new Hd44780(chip, ...gridOf(part));
    const isHigh = (name: string): boolean => chip.pin(name).output === 'high';
    let wasEnabled = false;
    chip.pin(part.enablePin).onChange((output) => {
      const bits = [part.d7Pin, part.d6Pin, part.d5Pin, part.d4Pin].map(isHigh);
      if (wasEnabled)
        screen.clock(
          bits.reduce((nibble, bit) => (nibble << 1) | Number(bit), 0),
          isHigh(part.rsPin),
        );
      wasEnabled = output === 'high';
    });
    return {
      screen: () => ({ level: 1, columns: [], lines: screen.lines }),
      glitch: inTurn(
        () => screen.scramble(),
        () => screen.reset(),
        () => screen.blank(),
      ),
      onRestart: (cause) => cause === 'power' && screen.reset(),
    };
  },
};
