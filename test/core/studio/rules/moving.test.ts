import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { valueAt } from '../../../../src-core/base/path';
import { applyEdits } from '../../../../src-core/design/file/edit-text';
import { designShape } from '../../../../src-core/design/schema/design';
import { fieldsIn } from '../../../../src-core/design/schema/shape';
import { inWords } from '../../../../src-core/design/wording/in-words';
import { STEP_SHAPE } from '../../../../src-core/design/wording/sentence';
import { branchOffers, doubled, withoutItem } from '../../../../src-core/studio/rules/branches';
import { isElsewhere, moveTo, nextPlace } from '../../../../src-core/studio/rules/moving';
import { edited } from '../../../support/boxes';
import { onlyIf, onStart, wait } from '../../../support/rules';

const fieldAt = (file, path) =>
  [...fieldsIn(designShape, file)].find((field) => field.path.join() === path.join());
const ifIs = (equals, steps, otherwise?) => onlyIf({ equals }, steps, otherwise);

/** A wait as its time, a branch in brackets, and rules apart. */
const sketchOf = (steps) =>
  steps
    .map((step) => step.ms ?? `(${sketchOf(step.steps)}${step.else ? `|${sketchOf(step.else)}` : ''})`)
    .join('');
const sketchOfRules = ({ rules }) => rules.map(({ steps }) => sketchOf(steps)).join('/');

const BOX = edited(
  { rules: [onStart(wait(1), ifIs(1, [wait(2)], []), wait(3)), onStart(ifIs(2, [wait(4)]))] },
  [],
);

describe('by keyboard', () => {
  function walk(file, path, way) {
    const place = nextPlace(fieldAt(file, ['rules']), fieldAt(file, path), way);
    if (!place) return [];
    const move = moveTo(path, place);
    const moved = edited(file, move.edits);
    return [sketchOfRules(moved), ...walk(moved, move.path, way)];
  }

  test('a step goes through every branch and rule', () => {
    expect(walk(BOX, ['rules', 0, 'steps', 0], 'down')).toEqual([
      '(12|)3/(4)',
      '(21|)3/(4)',
      '(2|1)3/(4)',
      '(2|)13/(4)',
      '(2|)31/(4)',
      '(2|)3/1(4)',
      '(2|)3/(14)',
      '(2|)3/(41)',
      '(2|)3/(4)1',
    ]);
    expect(walk(BOX, ['rules', 0, 'steps', 2], 'up')).toEqual([
      '1(2|3)/(4)',
      '1(23|)/(4)',
      '1(32|)/(4)',
      '13(2|)/(4)',
      '31(2|)/(4)',
    ]);
  });

  test('a rule passes whole rules', () => {
    expect(walk(BOX, ['rules', 0], 'down')).toEqual(['(4)/1(2|)3']);
  });
});

test('any step dropped anywhere is there whole, and none is lost or doubled', () => {
  const fields = [...fieldsIn(designShape, BOX)];
  const places = fields
    .filter(({ shape }) => shape.item === STEP_SHAPE)
    .flatMap(({ value, path }) => Array.from({ length: value.length + 1 }, (_, index) => [...path, index]));
  const sorted = (file) => [...sketchOfRules(file)].sort().join('');
  for (const { value, path } of fields.filter(({ shape }) => shape === STEP_SHAPE))
    for (const place of places) {
      const move = moveTo(path, place);
      const moved = edited(BOX, move.edits);
      expect([valueAt(moved, move.path), sorted(moved)]).toEqual([value, sorted(BOX)]);
      expect(sketchOfRules(moved) !== sketchOfRules(BOX)).toBe(isElsewhere(path, place));
    }
});

test('a step takes the comments in it to another list, and can leave a cue that the file does not have', () => {
  const text = `{
  "stages": [{ "puzzle": "own" }],
  "cues": {
    "reward": [
      {
        "do": "wait", // for the bolt
        "ms": 5
      }
    ]
  }
}`;
  const failed = ['stages', 0, 'cues', 'failed', 0];
  expect(applyEdits(text, moveTo(['cues', 'reward', 0], failed).edits)).toContain(
    '"do": "wait", // for the bolt',
  );
  const { stages, cues } = parse(applyEdits(text, moveTo(failed, ['cues', 'reward', 1]).edits));
  expect([stages[0].cues.failed, cues.reward]).toEqual([[], [wait(5), wait(1000)]]);
});

describe('a chain of conditions', () => {
  const file = edited({ rules: [onStart(ifIs(1, [wait(1)], [ifIs(2, [wait(2)], [wait(3)])]))] }, []);
  const first = ['rules', 0, 'steps', 0];
  const second = [...first, 'else', 0];
  const after = (edits) => sketchOfRules(edited(file, edits));

  test('closes up when a link is removed, and grows when one is doubled', () => {
    expect(after(withoutItem(file, second))).toBe('(1|3)');
    expect(after(withoutItem(file, [...first, 'steps', 0]))).toBe('(|(2|3))');
    expect(after(doubled(file, second).edits)).toBe('(1|(2|(2|3)))');
  });

  test('takes a link in its middle, and only one "otherwise"', () => {
    const [offer, ...others] = branchOffers(fieldAt(file, first));
    expect([after(offer.edits), others]).toEqual(['(1|(|(2|3)))', []]);
    expect(inWords(edited(file, offer.edits), offer.path, 'line')).toBe('If failures is 1');
  });
});
