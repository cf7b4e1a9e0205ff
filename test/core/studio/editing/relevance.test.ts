import { describe, expect, test } from 'vitest';
import { parsePath } from '../../../../src-core/base/path';
import { designShape } from '../../../../src-core/design/schema/design';
import { shapeAt } from '../../../../src-core/design/schema/shape';
import { applies, choicesFor } from '../../../../src-core/studio/editing/relevance';
import { example } from '../../../support/boxes';

describe('a field applies', () => {
  test.each([
    ['ring-word', 'stages.0.startLit', true],
    ['ring-hint', 'stages.0.startLit', false],
    ['ring-word', 'stages.0.columns', false],
    ['ring-word', 'stages.0.table', false],
    ['ring-word', 'stages.0.screen', false],
    ['ring-31', 'stages.0.screen', true],
    ['ring-sound', 'stages.0.text', false],
    ['ring-word', 'stages.0.cues.hint', false],
    ['ring-hint', 'stages.0.cues.hint', true],
    ['ring-boards', 'stages.0.start', false],
    ['simon', 'stages.0.levels', true],
    ['rgb-memory', 'stages.0.levels', false],
    ['simon', 'stages.0.fixedKeys', false],
    ['simon', 'cues.choosing', false],
  ])('in %s at %s: %s', (name, path, expected) => {
    expect(applies(example(name), parsePath(path))).toBe(expected);
  });

  test('once the box is changed to need it, and while it holds a value whose part is gone', () => {
    expect(applies({ stageOrder: 'anyOrder' }, ['cues', 'choosing'])).toBe(true);
    const unplugged = example('ring-word', (file) => (file.parts = {}));
    expect(applies(unplugged, ['stages', 0, 'text'])).toBe(true);
  });
});

test('a fixed start offers only the lamps of the places', () => {
  const [draft, path] = [example('ring-word'), ['stages', 0, 'startLit', 0]];
  expect(choicesFor(shapeAt(designShape, draft, path), draft, path)).toEqual(
    draft.stages[0].cells.map(({ lamp }) => lamp),
  );
});
