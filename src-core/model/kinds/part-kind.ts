import type { Rgb } from '../../base/colors';
import type { Path } from '../../base/path';
import type { Parts } from '../../catalog/parts/roles';
import type { Design } from '../../design/schema/design';
import type { RecordType } from '../records/record-type';
import type { Role } from '../schema/fields';
import type { Problem } from '../schema/problem';
import type { Chip } from '../simulation/chip';
import type { PartModel, PartView } from '../simulation/part-model';
import type { Font } from '../text/text';

/** What a real box has told of a part. */
export interface PartReport {
  view: PartView;
  text?: string;
  isPlaying: boolean;
  /** By the lid switch of its lock. */
  isLidUp: boolean;
  /** 0 outside a ring. */
  boardNumber: number;
}

/** How a lock comes to be locked again: after so many milliseconds, at the next press, or once the lid is shut. */
export type Relocking = number | 'untilPress' | 'boltByLid' | 'boltByPress';

/** All that the product knows about one type of part, beside its schema. */
export interface PartKind<Part> {
  /** The roles that it plays. Where it has several ends in one role, each has a name. */
  ends(part: Part): { role: Role; end?: string }[];
  record: RecordType;
  /** Takes its place where a setting calls for another module of the engine. */
  otherRecord?: { record: RecordType; isFor(part: Part): boolean };
  /** Every lock has this. */
  relocks?(part: Part): Relocking;
  /** How many one box can have, where the engine sets a limit. */
  most?: number;
  /** The pin fields that parts of this type may have in common. */
  sharedPins?: string[];
  /** Parts of other types on the same bus may have those in common too. */
  bus?: 'i2c';
  /** The highest value of its dial. */
  dialTop?(part: Part): number;
  /** The pin fields on which something outside may pull against the board. */
  inputPins?: string[];
  /** The pin fields that only a resistor pulls high, on a module's bus. */
  openDrainPins?: string[];
  /** The pin fields on which it gives a voltage to measure, which only an A pin can. */
  analogPins?: string[];
  /** Where each key joins a row to a column. Its keys go row by row, and its pin fields list the rows first. */
  keyMatrix?(part: Part): { rows: number; columns: number };
  /** Whether it tells the box where it is. */
  tellsPosition?: boolean;
  /** Whether a drop of rain can press its key. */
  feelsRain?: boolean;
  /** Whether a finder can wake a sleeping box with it. */
  wakes?: boolean;
  /** Whether it stays as the last finder left it, as a switch does, and a button or a torch does not. */
  staysAsLeft?(part: Part): boolean;
  /** Whether its key is on until a finder does something, as a whole wire is. */
  isOnAtRest?: boolean;
  /** What its lamps make of a colour. Without this they are simply on, whatever the colour. */
  tint?(color: Rgb): Rgb;
  /** The note that it sounds while it is on, where it goes in place of a lamp. */
  humHz?(part: Part): number;
  font?: Font;
  /** How many different characters beyond ASCII its screen can show at once, where there is a limit. */
  mostLettersAtOnce?: number;
  /** Where its screen is of seven-segment digits: whether each can be counted on to have a point. */
  segments?: { hasPoints: boolean };
  /** How many characters its screen shows at once. */
  textGrid?(part: Part): [columns: number, rows: number];
  check?(part: Part, path: Path, parts: Parts): Problem[];
  /** Wires a model of the part to a simulated chip. */
  simulate(part: Part, chip: Chip, design: Design): PartModel;
  /** What its drawing needs, on a real box, beyond the state of its ends. */
  mirror?(part: Part, report: PartReport): Partial<PartView>;
}
