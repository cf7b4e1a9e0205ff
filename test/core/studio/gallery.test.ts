import { describe, expect, test } from 'vitest';
import { compile } from '../../../src-core/run/compile';
import { BLANK_BOX, describeExamples } from '../../../src-core/studio/gallery';
import { EXAMPLE_NAMES, exampleText } from '../../support/boxes';

describe('the gallery', () => {
  const examples = describeExamples(EXAMPLE_NAMES.map(exampleText));
  const named = (name) => examples.find(({ design }) => design.name === name);

  test('describes every example from its file', () => {
    expect(examples.filter(({ about }) => about !== '')).toHaveLength(EXAMPLE_NAMES.length);
    const names = ['Beat par', 'Four-button memory', 'Seven boards'];
    expect(names.map((name) => named(name).difficulty)).toEqual(['Easy', 'Medium', 'Hard']);
    expect(named('Four-button memory').parts.map(({ count, title }) => `${count} ${title}`)).toEqual([
      '1 Arduino Uno',
      '4 Button',
      '5 LED',
      '1 Speaker',
      '1 Servo lock',
    ]);
    expect(named('Seven boards').parts[0]).toEqual({ title: 'Arduino Uno', count: 7 });
  });

  test('marks those that have rules, on the box or on a stage', () => {
    const names = ['Afterglow', 'Rock, paper, scissors', 'Keypad safe'];
    expect(names.map((name) => named(name).hasRules)).toEqual([true, true, false]);
  });

  test('has a blank box with no problem', () => expect(compile(BLANK_BOX).problems).toEqual([]));
});
