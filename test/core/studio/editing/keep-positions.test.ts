import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../../src-core/design/file/edit-text';
import { compile } from '../../../../src-core/run/compile';
import { positionEdits } from '../../../../src-core/studio/editing/keep-positions';
import { removePart } from '../../../../src-core/studio/editing/remove-part';
import { example } from '../../../support/boxes';

const after = (file, edits) =>
  compile(applyEdits(JSON.stringify(file), [...positionEdits(file, edits), ...edits]));
const removal = (...path) => [{ path, value: undefined }];

describe("a quiz's right choice", () => {
  const quiz = example('quiz');
  const without = (choice) => after(quiz, removal('stages', 0, 'questions', 0, 'choices', choice));

  test.each([0, 2])('stays the same words without choice %i', (choice) => {
    const { choices, answer } = without(choice).design.stages[0].questions[0];
    expect(choices[answer - 1]).toBe('Larch');
  });

  test('is asked for again once it is removed', () =>
    expect(without(1).problems.map(({ path }) => path.at(-1))).toEqual(['answer']));
});

describe("a code's keys", () => {
  const withAnswer = (answer) =>
    example('hear-and-type', (box) => {
      box.stages = [{ puzzle: 'code', keys: box.stages[0].keys, answers: [answer] }];
    });
  const withoutFirstKey = (file) => after(file, removePart(file, 'key E').edits);

  test('keep their symbols when another goes', () => {
    const { design, problems } = withoutFirstKey(withAnswer('2342'));
    expect([design.stages[0].symbols, problems]).toEqual(['234', []]);
  });

  test('make a problem of an answer that needs the one that went', () =>
    expect(withoutFirstKey(withAnswer('1232')).problems.map(({ path }) => path[2])).toEqual(['answers']));

  test("need no symbols written out where they are a keypad's own", () =>
    expect(positionEdits(example('three-puzzles'), removal('stages', 2, 'keys', 0))).toEqual([]));
});

describe('the stage to teach', () => {
  const teaching = (teaches) =>
    example('three-puzzles', (box) => {
      box.owner = { keys: [...'*#*#*#'].map((key) => `pad.${key}`), teachKey: 'pad.#', teaches };
    });

  test.each([
    [3, [{ path: ['stages', 2], swapWith: 1 }], 2],
    [undefined, [{ path: ['stages', 0], swapWith: 1 }], 2],
    [3, removal('stages', 0), 2],
    [1, removal('stages', 1), 1],
  ])('%s follows %j', (teaches, edits, expected) =>
    expect(after(teaching(teaches), edits).draft.owner.teaches).toBe(expected),
  );

  test('takes the teaching with it', () =>
    expect(Object.keys(after(teaching(1), removal('stages', 0)).draft.owner)).toEqual(['keys']));
});
