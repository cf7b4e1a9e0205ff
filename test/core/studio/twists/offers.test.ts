import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../../src-core/design/file/edit-text';
import { differentStage } from '../../../../src-core/studio/twists/different-stage';
import { hiddenChord } from '../../../../src-core/studio/twists/hidden-chord';
import { hundredthFinder } from '../../../../src-core/studio/twists/hundredth-finder';
import { lateHint } from '../../../../src-core/studio/twists/late-hint';
import { tryTwist, TWISTS } from '../../../../src-core/studio/twists/shelf';
import { threeLives } from '../../../../src-core/studio/twists/three-lives';
import { example, exampleText } from '../../../support/boxes';
import { buttons } from '../../../support/pieces';
import { add, onPress } from '../../../support/rules';
import { blankBox, codeOn, reasonFor, textOf, twisted } from './twisted';

const twoCodes = (more = {}) =>
  blankBox(
    { ...buttons({ a: 'D3', b: 'D4' }), screen: { type: 'lcd' } },
    {
      stages: [codeOn('a', 'b'), codeOn('b', 'a')],
      cues: { reward: [{ do: 'show', text: 'Won' }] },
      ...more,
    },
  );

test('the blank box is told what it lacks for each twist', () => {
  expect(TWISTS.map((twist) => reasonFor(twist, blankBox()))).toEqual([
    'This box has no stage yet. Add one first.',
    'This box has no stage yet. Add one first.',
    'This box has no screen, lamp or speaker to celebrate with. Add one under Parts and pins.',
    'This takes two stages or more. Add another first.',
    'This box has no screen, lamp or speaker to show the counts on. Add one under Parts and pins.',
  ]);
});

test.each([
  ['ring-word', threeLives, 'no life could be lost'],
  ['switch-panel', threeLives, 'no life could be lost'],
  ['reverse-geocache', threeLives, 'no life could be lost'],
  ['six-wires', threeLives, 'no life could be lost'],
  ['story', threeLives, 'no life could be lost'],
  ['copy-morse', threeLives, 'already decides'],
  ['rgb-memory', lateHint, 'that the puzzle does not use'],
  ['rgb-memory', hundredthFinder, 'has no end'],
  ['story', differentStage, 'already choose'],
  ['buzz-wire', hiddenChord, 'no button that is free'],
  ['ring-boards', hiddenChord, 'keep in step'],
])('%s is told why it cannot take a twist', (name, twist, words) => {
  expect(reasonFor(twist, example(name))).toContain(words);
});

test('a relay is never flashed', () => {
  expect(reasonFor(hiddenChord, blankBox({ pump: { type: 'relay', pin: 'D5' } }))).toContain(
    'no screen, lamp',
  );
});

test('a design with an error in its fields, or with no room for a counter, takes none', () => {
  expect(reasonFor(threeLives, twoCodes({ sleepAfterMs: 1 }))).toBe('Mend the errors under Problems first.');
  const names = Array.from({ length: 32 }, (_, index) => `n${index}`);
  const counters = Object.fromEntries(names.map((name) => [name, {}]));
  expect(reasonFor(threeLives, twoCodes({ counters }))).toMatch(/^It does not fit this box.*32/);
});

test('a counter gets a name that is free, in any capitals', () => {
  const rules = [onPress('button', add('Lives'), { do: 'show', text: '{Lives}' })];
  const { counters, stages } = twisted(threeLives, twoCodes({ counters: { Lives: {} }, rules }));
  expect(counters).toEqual({ Lives: {}, 'lives 2': { start: 3 } });
  expect(JSON.stringify(stages)).not.toMatch(/"[Ll]ives"/);
});

test('the comments and the layout of a file stay', () => {
  const text = exampleText('keypad-code').replace('"stages": [', '"stages": [ // only one');
  const after = [threeLives, hundredthFinder].reduce(
    (last, twist) => applyEdits(last, tryTwist(twist, last).edits),
    text,
  );
  const lines = after.split('\n').map((line) => line.replace(/,$/, ''));
  expect(text.split('\n').filter((line) => !lines.includes(line.replace(/,$/, '')))).toEqual([]);
});

describe('taken twice,', () => {
  test.each([threeLives, lateHint, differentStage, hiddenChord])('"$name" says that it is there', (twist) => {
    expect(reasonFor(twist, twisted(twist, twoCodes()))).toContain('already');
  });

  test('the bonus goes to the next hundred that is still to come', () => {
    const once = twisted(hundredthFinder, twoCodes({ cache: { findsBefore: 100 } }));
    const { reward } = twisted(hundredthFinder, once).cues;
    expect(reward.map(({ equals }) => equals)).toEqual([300, 200, undefined]);
  });

  test('the lives reach a stage that has been added since, and are shared', () => {
    const once = twisted(threeLives, twoCodes());
    const { counters, stages } = twisted(threeLives, { ...once, stages: [...once.stages, codeOn('a', 'b')] });
    expect(Object.keys(counters)).toEqual(['lives']);
    expect(stages.map(({ cues }) => cues.failed)).toEqual(Array(3).fill(once.stages[0].cues.failed));
  });
});

test('each twist points at something that it has added', () => {
  for (const twist of TWISTS) {
    const { path } = tryTwist(twist, textOf(twoCodes()));
    const at = (file) => path.reduce((value, step) => value?.[step], file);
    expect(at(twisted(twist, twoCodes())), twist.name).toBeDefined();
    expect(at(twisted(twist, twoCodes())), twist.name).not.toEqual(at(twoCodes()));
  }
});
