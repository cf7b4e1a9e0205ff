import { withValue } from '../../../src-core/base/path';
import { BOARDS } from '../../../src-core/catalog/boards/list';
import { kindOfPart, partSchema } from '../../../src-core/catalog/parts/list';
import { endsOf } from '../../../src-core/catalog/parts/roles';
import { objectionToUse, pinUses } from '../../../src-core/design/checks/pins';

export const SPRINGY_KEYS = ['button', 'keypad', 'tm1638', 'piezo'];
export const STAYING_KEYS = ['switch', 'reed', 'jumper', 'resistorLead', 'potentiometer', 'sensor'];
export const DIALS = ['potentiometer', 'sensor', 'encoder'];
export const LAMPS = [
  'led',
  'rgbLed',
  'bicolorLed',
  'pixels',
  'relay',
  'buzzer',
  'hummer',
  'tm1638',
  'max7219',
];
export const SCREENS = ['lcd', 'parallelLcd', 'oled', 'tm1637', 'tm1638', 'max7219'];
export const LOCKS = ['servo', 'solenoid', 'magnet'];

/** Stands for a pin until one is chosen. */
const PIN = 'D0';
const pins = (...fields) => Object.fromEntries(fields.map((field) => [`${field}Pin`, PIN]));

/** For each type of part, a way to make up its fields. */
function partMakers({ between, oneOf, oneIn, several, maybe, millis }) {
  const wiredTo = () => oneOf(['ground', 'supply']);
  const onOnePin = () => ({ pin: PIN, wiredTo: wiredTo() });
  const dimmed = () => ({ brightnessPercent: maybe(() => between(1, 100)) });
  const openMs = (least) => (oneIn(4) ? 'untilPress' : between(least, 8000));
  const switched = () => ({ pin: PIN, switchedBy: oneOf([undefined, 'lowRelay', 'highRelay']) });
  const size = () => oneOf(['16x2', '20x4']);
  function analog() {
    const onFrom = between(0, 950);
    const onTo = between(onFrom + 20, onFrom < 50 ? 900 : 1000);
    return { pin: PIN, reversed: oneIn(2), onFrom, onTo };
  }
  function matrix() {
    const modules = between(1, 4);
    const spots = several(1, 8, (at) => ({ column: 1 + 2 * (at % 4) * modules, row: at < 4 ? 2 : 6 }));
    const turned = oneOf(['no', 'right', 'upsideDown', 'left']);
    return { ...pins('data', 'clock', 'load'), ...dimmed(), modules, spots, turned, mirrored: oneIn(2) };
  }
  function servo() {
    const lockedDeg = between(0, 180);
    const openDeg = (lockedDeg + between(10, 171)) % 181;
    // A bolt has a lid switch, since the box may have no button.
    const latch = oneIn(3) ? { latch: 'bolt', lidPin: PIN } : { latch: 'sprung' };
    return {
      pin: PIN,
      ...latch,
      lockedDeg,
      openDeg,
      openMs: openMs(1000),
      travelMs: millis(500, 1000, 3000),
    };
  }
  return {
    button: onOnePin,
    switch: onOnePin,
    reed: onOnePin,
    wire: onOnePin,
    jumper: () => ({ pin: PIN, otherPin: PIN }),
    resistorLead: () => ({ pin: PIN, ohms: between(1000, 100_000) }),
    keypad: () => ({ rowPins: several(1, 4, () => PIN), columnPins: several(2, 4, () => PIN) }),
    piezo: () => ({ pin: PIN, threshold: between(10, 380) }),
    potentiometer: analog,
    sensor: () => ({ ...analog(), senses: oneOf(['light', 'warmth', 'other']) }),
    encoder: () => ({ ...pins('a', 'b'), positions: between(4, 100) }),
    led: () => ({ ...onOnePin(), ...dimmed() }),
    rgbLed: () => ({ ...pins('red', 'green', 'blue'), wiredTo: wiredTo(), ...dimmed() }),
    bicolorLed: () => ({ ...pins('red', 'green'), ...dimmed() }),
    pixels: () => ({ pin: PIN, count: between(1, 60), ...dimmed() }),
    relay: onOnePin,
    buzzer: onOnePin,
    speaker: () => ({ pin: PIN }),
    hummer: () => ({ pin: PIN, toneHz: between(100, 1000) }),
    lcd: () => ({ ...pins('data', 'clock'), size: size() }),
    parallelLcd: () => ({ ...pins('rs', 'enable', 'd4', 'd5', 'd6', 'd7'), size: size() }),
    oled: () => ({
      ...pins('data', 'clock'),
      ...dimmed(),
      chip: oneOf(['ssd1306', 'sh1106']),
      letters: oneOf(['small', 'large']),
    }),
    tm1637: () => ({ ...pins('data', 'clock'), ...dimmed() }),
    tm1638: () => ({ ...pins('data', 'clock', 'strobe'), ...dimmed() }),
    max7219: matrix,
    servo,
    solenoid: () => ({ ...switched(), openMs: openMs(50), maxOnMs: oneOf([between(50, 2000), 'always']) }),
    magnet: () => ({ ...switched(), opensWithoutPower: true, openMs: openMs(100) }),
    gps: () => ({ pin: PIN }),
    battery: () => ({ pin: PIN, lowVolts: oneOf([undefined, between(30, 110) / 10]) }),
    powerLatch: () => ({ pin: PIN, heldBy: oneOf(['high', 'low']) }),
    ring: () => ({
      boards: between(3, 5),
      ...pins('toNext', 'fromPrevious', 'toPrevious', 'fromNext', 'solved'),
    }),
  };
}

export class OutOfPins extends Error {}

/** The parts of a design in the making. It adds one whenever a role is wanted that none has free. */
export class Parts {
  all = {};
  private readonly taken = new Set();

  constructor(
    private readonly choices,
    private readonly board,
  ) {}

  /** On any pins that the checks allow, shared ones too. Returns its name. */
  add(type) {
    const name = `${this.choices.oneOf(['', 'the ', 'Grün-'])}${type}${Object.keys(this.all).length}`;
    let draft = {
      board: this.board,
      parts: { ...this.all, [name]: { type, ...partMakers(this.choices)[type]() } },
    };
    for (const leg of pinUses(draft).filter(({ part }) => part === name)) {
      const others = pinUses(draft).filter(({ pin }) => pin !== PIN);
      const able = BOARDS[this.board].pins.filter(
        (pin) => objectionToUse(draft, { ...leg, pin }, others)?.severity !== 'error',
      );
      if (able.length === 0) throw new OutOfPins();
      draft = withValue(draft, leg.path, this.choices.oneOf(able));
    }
    this.all = draft.parts;
    return name;
  }

  typeOf(end) {
    return this.all[end.split('.')[0]].type;
  }

  /** An end that nothing else uses. */
  take(role, types) {
    const free = () => this.ends(role, types).filter((end) => !this.taken.has(end));
    if (free().length === 0 || this.choices.oneIn(8)) this.add(this.choices.oneOf(this.withRoom(types)));
    const end = this.choices.oneOf(free());
    this.taken.add(end);
    return end;
  }

  /** An end that others may use too. */
  share(role, types) {
    if (this.ends(role, types).length === 0) this.add(this.choices.oneOf(types));
    return this.choices.oneOf(this.ends(role, types));
  }

  /** Lets a later stage use these again. */
  release(ends) {
    for (const end of ends) this.taken.delete(end);
  }

  has(type) {
    return Object.values(this.all).some((part) => part.type === type);
  }

  private ends(role, types) {
    const fitting = Object.entries(this.all).filter(([, { type }]) => types.includes(type));
    return endsOf(Object.fromEntries(fitting.map(([name, part]) => [name, partSchema.parse(part)])))
      .filter((end) => end.role === role)
      .map(({ name }) => name);
  }

  private withRoom(types) {
    return types.filter((type) => !this.has(type) || kindOfPart({ type }).most !== 1);
  }
}
