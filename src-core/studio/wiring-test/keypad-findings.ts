/** A keypad's faults lie in its rows and columns, and each shows on several keys. */
import { allOf, quote } from '../../base/wording';
import type { Check, Lead } from './checks';
import type { Finding } from './finding';
import { isBackwards, type Join, likeliestOrder, type Order, type Press } from './keypad-order';
import { type Result, resultsOf, type Walk } from './walk';

interface Explanation {
  finding: Finding;
  /** The checks whose results it accounts for. */
  keys: Check[];
}

export function keypadFindings(walk: Walk): Explanation[] {
  return [...new Set(walk.checks.map(({ lead }) => lead))].flatMap((lead) => {
    if (!lead.matrix) return [];
    const keys = walk.checks.filter((check) => check.lead === lead);
    const keypad = new Keypad(lead, lead.matrix, keys);
    const results = resultsOf(walk).filter(({ check }) => check.lead === lead);
    const felt = results.filter(({ answer }) => answer.saw !== 'nothing');
    // Dead keys may come of the mix-up, or of a broken wire besides.
    const mixUp = keypad.mixUpIn(results) ?? keypad.mixUpIn(felt);
    const rest = results.filter(({ check }) => !mixUp?.keys.includes(check));
    return [...(mixUp ? [mixUp] : []), ...keypad.deadLinesIn(rest)];
  });
}

class Keypad {
  constructor(
    private readonly lead: Lead,
    private readonly matrix: NonNullable<Lead['matrix']>,
    private readonly keys: Check[],
  ) {}

  mixUpIn(results: Result[]): Explanation | undefined {
    const presses = results.flatMap((result) => this.pressOf(result) ?? []);
    if (presses.length < results.length || results.every(({ answer }) => answer.saw === 'it'))
      return undefined;
    const found = likeliestOrder(this.matrix, presses);
    // Dead keys alone are too little to guess from.
    if (!found || !(found.isSure || results.some(({ answer }) => answer.saw === 'another'))) return undefined;
    const swap = this.lead.pins.map(({ path }, line) => ({ path, value: this.pinOf(found.order[line]) }));
    return {
      finding: { message: this.describe(found.order, found.isSure), swap },
      keys: results.map(({ check }) => check),
    };
  }

  deadLinesIn(results: Result[]): Explanation[] {
    const dead = results.filter(({ answer }) => answer.saw === 'nothing').map(({ check }) => check);
    const name = quote(this.lead.label);
    if (dead.length === this.keys.length) {
      const pins = allOf(this.lead.pins.map(({ pin }) => pin));
      return [{ finding: { message: `No key of ${name} works. Its plug belongs on ${pins}.` }, keys: dead }];
    }
    return this.lead.pins.flatMap(({ pin }, line) => {
      const keys = this.keys.filter((key) => this.joinOf(key).includes(line));
      const message = `No key in ${this.nameOf(line)} of ${name} works. Check that wire, which belongs on ${pin}.`;
      return keys.every((key) => dead.includes(key)) ? { finding: { message }, keys } : [];
    });
  }

  private describe(order: Order, isSure: boolean): string {
    const name = quote(this.lead.label);
    const moved = [...order.keys()].filter((line) => order[line] !== line);
    const places = (lines: number[]): string =>
      allOf(lines.map((line) => `${this.nameOf(line)} on ${this.pinOf(order[line])}`));
    if (isBackwards(order))
      return `The plug of ${name} ${isSure ? 'is' : 'may be'} in backwards, with ${places([0, order.length - 1])}.`;
    const lines = allOf(moved.map((line) => this.nameOf(line)));
    return `The wires of ${lines} of ${name} ${isSure ? 'are' : 'may be'} ${moved.length === 2 ? 'swapped' : 'mixed up'}, with ${places(moved)}.`;
  }

  /** There is none for a result that no order of the keypad's own wires could give. */
  private pressOf({ check, answer }: Result): Press | undefined {
    const pressed = this.joinOf(check);
    if (answer.saw === 'nothing') return { pressed };
    if (answer.saw === 'it') return { pressed, felt: pressed };
    const isOwnKey = answer.saw === 'another' && this.keys.includes(answer.check);
    return isOwnKey ? { pressed, felt: this.joinOf(answer.check) } : undefined;
  }

  private joinOf(key: Check): Join {
    const [{ rows, columns }, index] = [this.matrix, this.keys.indexOf(key)];
    return [Math.floor(index / columns), rows + (index % columns)];
  }

  private nameOf(line: number): string {
    const { rows } = this.matrix;
    return line < rows ? `row ${line + 1}` : `column ${line - rows + 1}`;
  }

  private pinOf(line = -1): string | undefined {
    return this.lead.pins[line]?.pin;
  }
}
