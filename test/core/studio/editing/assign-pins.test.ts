import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkPins } from '../../../../src-core/checks/pins';
import { PIN_NAMES } from '../../../../src-core/design/boards';
import { applyEdits } from '../../../../src-core/design/edit-text';
import { designSchema, designShape } from '../../../../src-core/design/schema';
import { shapeAt } from '../../../../src-core/design/shape';
import { speaker } from '../../../../src-core/parts/speaker';
import { assignPins, legsOf, moveLeg } from '../../../../src-core/studio/editing/assign-pins';
import { newPart } from '../../../../src-core/studio/editing/new-part';
import { example, EXAMPLE_NAMES } from '../../../support/boxes';
import { seeded } from '../../../support/effort';

const edited = (file, edits) => JSON.parse(applyEdits(JSON.stringify(file), edits));
const faultsOf = (file) => checkPins(designSchema.parse(file)).map(({ message }) => message);
const boxOf = (types, pins = [], board = 'uno') => ({
  format: 1,
  board,
  parts: Object.fromEntries(types.map((type, index) => [`p${index}`, { type, pin: pins[index] }])),
});

function letSpeakersMeasure() {
  speaker.analogPins = ['pin'];
  onTestFinished(() => void delete speaker.analogPins);
}

describe('assigning pins', () => {
  test.each(EXAMPLE_NAMES)('wires %s afresh, and leaves it alone when asked only to mend', (name) => {
    const file = example(name);
    expect(faultsOf(edited(file, assignPins(file, 'all').edits))).toEqual([]);
    expect(assignPins(file, 'miswired')).toEqual({ edits: [], leftOver: [] });
  });

  test('mends any wiring that there are pins for', () => {
    const part = fc.tuple(
      fc.constantFrom('button', 'led', 'servo'),
      fc.constantFrom(...PIN_NAMES, undefined),
    );
    const property = fc.property(
      fc.array(part, { maxLength: 17 }),
      fc.constantFrom('uno', 'nano'),
      (parts, board) => {
        const file = boxOf(
          parts.map(([type]) => type),
          parts.map(([, pin]) => pin),
          board,
        );
        const mended = designSchema.parse(edited(file, assignPins(file, 'miswired').edits));
        expect(checkPins(mended).filter(({ severity }) => severity === 'error')).toEqual([]);
      },
    );
    fc.assert(property, seeded(150));
  });

  test('gives D13 to a lamp when every pin is needed, and names what is left over', () => {
    const file = boxOf(['led', ...Array(17).fill('button')]);
    const full = edited(file, assignPins(file, 'all').edits);
    expect([full.parts.p0.pin, faultsOf(full)]).toEqual(['D13', []]);
    expect(assignPins(boxOf(Array(19).fill('led')), 'all').leftOver).toEqual(['p18']);
  });

  test('makes room on the A pins for a part that measures', () => {
    letSpeakersMeasure();
    const file = boxOf([...Array(6).fill('led'), 'speaker'], ['A0', 'A1', 'A2', 'A3', 'A4', 'A5', 'D2']);
    expect(faultsOf(file)).toEqual([expect.stringContaining('D2 cannot measure a voltage')]);
    const { edits } = assignPins(file, 'miswired');
    expect([edits.length, faultsOf(edited(file, edits))]).toEqual([2, []]);
    const kind = shapeAt(designShape, {}, ['parts', '']).variants.speaker;
    expect([newPart({}, 'knob', kind).pin, newPart({ board: 'nano' }, 'knob', kind).pin]).toEqual([
      'A0',
      'A6',
    ]);
  });
});

test('a leg moves to a free pin, swaps with a taken one, and is refused where it cannot work', () => {
  const file = example('simon');
  const legs = legsOf(file);
  const move = (label, pin) =>
    moveLeg(
      file,
      legs,
      legs.find((leg) => leg.label === label),
      pin,
    );
  expect(edited(file, move('latch', 'A0').edits).parts.latch.pin).toBe('A0');
  expect(edited(file, move('latch', 'D7').edits).parts).toMatchObject({
    latch: { pin: 'D7' },
    top: { pin: 'D3' },
  });
  expect(move('latch', 'D13').reason).toContain('could open the lock');
  expect(move('top', 'D1').reason).toContain('USB');
  expect(move('ready', 'D3').reason).toBe('D3 is used by "latch". Move that first.');
});
