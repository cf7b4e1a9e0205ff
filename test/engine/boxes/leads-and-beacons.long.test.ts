import { describe, expect, test } from 'vitest';
import { planWiring } from '../../../src-core/build/wiring/plan';
import { describePoint, describeThrough, listWires } from '../../../src-core/build/wiring/wire-list';
import { takeDown } from '../../../src-core/catalog/puzzles/shared/senses';
import { applyEdits } from '../../../src-core/design/file/edit-text';
import { designShape } from '../../../src-core/design/schema/design';
import { shapeAt } from '../../../src-core/design/schema/shape';
import { compile } from '../../../src-core/run/compile';
import { Finder } from '../../../src-core/run/finder/finder';
import { proveDesign } from '../../../src-core/run/test-play/prove-design';
import { FINDERS } from '../../../src-core/run/test-play/verdict';
import { newPart } from '../../../src-core/studio/editing/new-part';
import { newStage } from '../../../src-core/studio/editing/new-stage';
import { removePart } from '../../../src-core/studio/editing/remove-part';
import { BLANK_BOX } from '../../../src-core/studio/gallery';
import { benchOf, built, problemsOf, tap } from '../../support/boxes';

const PARTS = shapeAt(designShape, {}, ['parts', '']).variants;
const PUZZLES = shapeAt(designShape, {}, ['stages', 0]).variants;

function blankBoxWith(types) {
  const box = JSON.parse(BLANK_BOX);
  for (const [name, type] of Object.entries(types)) box.parts[name] = newPart(box, name, PARTS[type]);
  return box;
}

function verdictsOf(file) {
  const { design, image } = built(file);
  return Object.fromEntries(proveDesign(design, image).verdicts.map(({ finder, grade }) => [finder, grade]));
}

describe('resistor leads', () => {
  const box = {
    ...blankBoxWith({ a: 'resistorLead', b: 'resistorLead', c: 'resistorLead', latch: 'solenoid' }),
    cues: { reward: [{ do: 'open', lock: 'latch' }] },
  };
  const panel = { ...box, stages: [newStage(box, PUZZLES.pattern)] };
  const wires = {
    ...box,
    stages: [{ puzzle: 'wires', order: [{ key: 'b' }, { key: 'a' }], decoys: [{ key: 'c' }] }],
  };

  test('each get an analog pin and a resistor of their own', () => {
    expect(['a', 'b', 'c'].map((name) => `${box.parts[name].pin} ${box.parts[name].ohms}`)).toEqual([
      'A0 4700',
      'A1 22000',
      'A2 1000',
    ]);
  });

  test.each([
    ['a patch panel', panel],
    ['a wire puzzle', wires],
  ])('make %s with no problem, which no finder fails', (_, file) => {
    expect(problemsOf(file)).toEqual([]);
    const { masher, ...others } = verdictsOf(file);
    expect([masher === 'failed', Object.values(others).includes('failed'), others.puller]).toEqual([
      false,
      false,
      'passed',
    ]);
  });

  test.each([
    ['the right leads', [4700, 22_000, 1000], 10_000, true],
    ['resistors that are 5% out', [4935, 23_100, 1050], 9500, true],
    ['resistors that are 5% out the other way', [4465, 20_900, 950], 10_500, true],
    ['two leads swapped', [22_000, 4700, 1000], 10_000, false],
    ['the next resistor up', [6800, 22_000, 1000], 10_000, false],
    ['a plain wire', [4700, 22_000, 0], 10_000, false],
  ])('in a patch panel, with %s', (_, leads, pullUpOhms, opens) => {
    const bench = benchOf(panel);
    bench.run(100);
    tap(bench, 'button');
    for (const [index, ohms] of leads.entries())
      bench.chip.setVolts(`A${index}`, (5 * ohms) / (ohms + pullUpOhms));
    expect(bench.runUntil(() => bench.part('latch').lock.isOpen, 3000)).toBe(opens);
  });

  test('are wired between a pulled-up pin and ground', () => {
    const { wires: own } = listWires(planWiring(built(panel).design)).find(
      ({ circuit }) => circuit.name === 'a',
    );
    expect(
      own.map((wire) => [describePoint(wire.from), describeThrough(wire), describePoint(wire.to)]),
    ).toEqual([
      ['Pin A0', '', 'a: socket 1'],
      ['a: socket 1', '10 kΩ resistor', '5V rail'],
      ['GND rail', '', 'a: socket 2'],
    ]);
  });

  test('that are too alike get a warning, which those that the studio picks never do', () => {
    const problemsWith = (ohms) =>
      problemsOf({
        ...panel,
        parts: { ...box.parts, b: { ...box.parts.b, ohms: ohms[0] }, a: { ...box.parts.a, ohms: ohms[1] } },
      });
    expect(problemsWith([4700, 5100]).map(({ path }) => path[1])).toEqual(['a', 'b']);
    const usual = PARTS.resistorLead.fields.ohms.hints.picksFrom.toSorted((one, other) => one - other);
    expect(usual.slice(1).flatMap((ohms, index) => problemsWith([usual[index], ohms]))).toEqual([]);
  });

  test('are not refused as sensors of something else either', () => {
    const parts = { ...box.parts, a: { type: 'sensor', senses: 'other', pin: 'A0', onFrom: 600, onTo: 700 } };
    const problems = problemsOf({ ...panel, parts, startKey: undefined });
    expect(problems.map(({ severity }) => severity)).toEqual(['warning']);
  });
});

describe('a Morse beacon with no key', () => {
  const morse = { do: 'morse', text: 'OAK', lamps: ['lamp'], dotMs: 60 };
  const blank = blankBoxWith({ lamp: 'led' });
  const keyless = JSON.parse(applyEdits(JSON.stringify(blank), removePart(blank, 'button').edits));
  const beacon = { ...keyless, cues: { waiting: [morse] } };

  test('has no problem, sends over and over, and passes the test play', () => {
    expect(problemsOf(beacon)).toEqual([]);
    const bench = benchOf(beacon);
    const finder = new Finder(bench);
    expect([1, 2, 3].map(() => takeDown(morse, finder))).toEqual(['OAK', 'OAK', 'OAK']);
    expect(Object.values(verdictsOf(beacon))).toEqual(Array(Object.keys(FINDERS).length).fill('passed'));
  });

  test('is made by one fix from a message in the reward', () => {
    const text = JSON.stringify({ ...keyless, cues: { reward: [morse] } });
    const { design, problems } = compile(applyEdits(text, compile(text).problems[0].fix.edits));
    expect([design.cues.waiting, design.cues.reward, problems]).toMatchObject([[morse], [], []]);
  });

  test('must stay awake only where no finder switches it on', () => {
    const problems = problemsOf({ ...beacon, power: { battery: 'adapter', betweenFinds: 'leftOn' } });
    expect(problems).toMatchObject([{ path: ['sleepAfterMs'], fix: { label: 'Never sleep' } }]);
  });

  test('fails the test play if it sends nothing', () => {
    expect(verdictsOf({ ...keyless, cues: { waiting: [{ do: 'wait', ms: 500 }] } })).toEqual({
      perfect: 'failed',
    });
  });
});
