import { describe, expect, test } from 'vitest';
import { namesIn } from '../../../src-core/design/draft';
import { applyEdits } from '../../../src-core/design/edit-text';
import { parsePath } from '../../../src-core/design/path';
import { designShape } from '../../../src-core/design/schema';
import { shapeAt } from '../../../src-core/design/shape';
import { marksOf } from '../../../src-core/studio/cues/morse-marks';
import { freshValue, nextItem } from '../../../src-core/studio/editing/fresh-value';
import { newPart } from '../../../src-core/studio/editing/new-part';
import { newStage } from '../../../src-core/studio/editing/new-stage';
import { renamePart } from '../../../src-core/studio/editing/part-names';
import { applies, choicesFor } from '../../../src-core/studio/editing/relevance';
import { example, exampleText, problemsOf } from '../../support/boxes';

const PARTS = shapeAt(designShape, {}, ['parts', '']).variants;
const PUZZLES = shapeAt(designShape, {}, ['stages', 0]).variants;

/** A lock rightly warns until the owner gives it a step. */
const faultsOf = (file) =>
  problemsOf(file).filter(({ message }) => !message.startsWith('Nothing ever opens'));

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

describe('what is newly added has no problem', () => {
  test.each([
    ['memory', 'simon'],
    ['memory', 'rgb-memory'],
    ['memory', 'two-colour'],
    ['memory', 'ring-hint'],
    ['lightsOut', 'simon'],
    ['lightsOut', 'ring-hint'],
    ['lightsOut', 'ring-matrix'],
    ['lightsOut', 'ring-sound'],
    ['wires', 'wire-cut'],
    ['wires', 'ring-hint'],
    ['code', 'keypad-code'],
    ['code', 'safe-dial'],
    ['code', 'simon'],
    ['code', 'ring-hint'],
    ['pattern', 'switch-panel'],
    ['pattern', 'shine-a-light'],
    ['pattern', 'safe-dial'],
    ['pattern', 'simon'],
    ['quiz', 'quiz'],
    ['quiz', 'three-puzzles'],
    ['knock', 'secret-knock'],
    ['morseEntry', 'morse-key'],
    ['reaction', 'simon'],
    ['buzzWire', 'buzz-wire'],
    ['journey', 'reverse-geocache'],
  ])('a %s stage on the parts of %s', (puzzle, name) => {
    const { board, parts, startKey, sleepAfterMs } = example(name);
    expect(
      faultsOf({ board, parts, startKey, sleepAfterMs, stages: [newStage({ parts }, PUZZLES[puzzle])] }),
    ).toEqual([]);
  });

  test.each(Object.keys(PARTS).filter((type) => type !== 'ring'))('a %s', (type) => {
    const draft = example('ring-hint');
    draft.parts.added = newPart(draft, 'added', PARTS[type]);
    // A magnet needs the mains, and the owner must say that they know how it fails.
    if (type === 'magnet') draft.power = { battery: 'adapter' };
    expect(faultsOf(draft).filter(({ path }) => path.at(-1) !== 'opensWithoutPower')).toEqual([]);
  });

  test.each(['timeLimit', 'lockOut', 'owner'])('a box’s %s', (name) => {
    const draft = example('keypad-code');
    draft[name] = freshValue(designShape.fields[name], draft);
    expect(faultsOf(draft)).toEqual([]);
  });

  test('a second module, which shares the first one’s bus', () => {
    expect(freshValue(PARTS.tm1638, example('ring-word'))).toMatchObject({
      dataPin: 'D11',
      clockPin: 'D12',
      strobePin: 'D2',
    });
  });

  test('a spot, which goes beside the last', () => {
    expect(nextItem(PARTS.max7219.fields.spots.item, {}, [{ column: 1, row: 3 }])).toEqual({
      column: 3,
      row: 3,
    });
  });
});

test('a matrix with a wrong value does not hide the other lamps', () => {
  expect(namesIn({ parts: { dots: { type: 'max7219' }, light: { type: 'led' } } }, 'lamp')).toEqual([
    'light',
  ]);
});

test('nor does a keypad or a strip with a wrong value hide the other parts', () => {
  const parts = {
    pad: { type: 'keypad', labels: 4 },
    strip: { type: 'pixels', count: 1e12 },
    go: { type: 'button' },
  };
  expect([namesIn({ parts }, 'key'), namesIn({ parts }, 'lamp')]).toEqual([['go'], []]);
});

test('renaming a module renames its ends and its screen', () => {
  const text = exampleText('ring-31');
  expect(applyEdits(text, renamePart(example('ring-31'), 'D', 'last'))).toBe(
    text.replace(/"D(?=[".])/g, '"last'),
  );
});

test('Morse is played with gaps of one, three and seven dots', () => {
  const times = marksOf('.- ./-', { dotMs: 10 }).map(({ startMs, endMs }) => `${startMs}-${endMs}`);
  expect(times).toEqual(['0-10', '20-50', '80-90', '160-190']);
});
