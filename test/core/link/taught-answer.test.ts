import { expect, test } from 'vitest';
import { fateOfTaughtAnswer } from '../../../src-core/run/link/taught-answer';
import { built } from '../../support/boxes';
import { safe } from '../../support/teaching';

const fateWith = (change) =>
  fateOfTaughtAnswer(new TextEncoder().encode('90210'), built(safe()).design, built(safe(change)).design);

test.each([
  ['a new name', (file) => (file.name = 'Oak'), 'kept'],
  ['its keys in another order', (file) => file.stages[0].keys.reverse(), 'kept'],
  [
    'a stage in front',
    (file) => (file.stages.unshift({ ...file.stages[0], answers: ['4242'] }), (file.owner.teaches = 2)),
    'kept',
  ],
  ['another answer', (file) => (file.stages[0].answers = ['2024']), 'changed'],
  ['the taught answer', (file) => (file.stages[0].answers = ['90210']), 'adopted'],
  ['another id', (file) => (file.id = 'second cache'), 'otherBox'],
])('under a design with %s, a taught answer meets its fate', (_name, change, fate) => {
  expect(fateWith(change)).toBe(fate);
});

test.each([
  ['no teach key', (file) => delete file.owner.teachKey],
  ['no teach key', (file) => delete file.owner],
  ['could not be entered', (file) => file.stages[0].keys.pop()],
])('a design that would bring the old answer back is refused: %s', (why, change) => {
  expect(() => fateWith(change)).toThrow(why);
});
