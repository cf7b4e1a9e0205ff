import { describe, expect, test } from 'vitest';
import { compile } from '../../../../src-core/compile';
import { applyEdits } from '../../../../src-core/design/edit-text';
import { renamePart } from '../../../../src-core/studio/editing/part-names';
import { removePart } from '../../../../src-core/studio/editing/remove-part';
import { LOCK_KINDS, swapLock } from '../../../../src-core/studio/editing/swap-lock';
import { example, EXAMPLE_NAMES, exampleText } from '../../../support/boxes';

const after = (file, edits) => compile(applyEdits(JSON.stringify(file), edits));
const without = (file, name) => after(file, removePart(file, name).edits);

describe('removing a part', () => {
  test.each(EXAMPLE_NAMES)('from %s leaves no name dangling and takes no stage', (name) => {
    const file = example(name);
    for (const part of Object.keys(file.parts)) {
      const { draft, problems } = without(file, part);
      expect(Object.keys(draft.parts)).toEqual(Object.keys(file.parts).filter((other) => other !== part));
      expect(draft.stages?.length).toBe(file.stages?.length);
      // A quiz keeps its questions, and asks for a screen again.
      const others = problems.filter(({ path }) => path.at(-1) !== 'question');
      expect(
        others.filter(({ message }) => /There is no \w+ called|no speaker|no screen to/.test(message)),
      ).toEqual([]);
    }
  });

  test.each(
    ['simon', 'wire-cut'].flatMap((name) => Object.keys(example(name).parts).map((part) => [name, part])),
  )('leaves %s with no problem, without %s', (name, part) =>
    expect(without(example(name), part).problems).toEqual([]),
  );

  test('takes what it guarded, which every finder would otherwise get', () => {
    const file = example('ring-hint', (box) => {
      box.cues.powerOn = [{ do: 'if', key: 'jumper', steps: [{ do: 'wait', ms: 5 }] }];
    });
    const { design } = without(file, 'jumper');
    expect(file.stages[0].hintKey).toBeDefined();
    expect([design.cues.powerOn, design.stages[0].hintKey]).toEqual([[], undefined]);
  });

  test('takes the row of a key, but only the name of a lamp', () => {
    const signalsOf = ({ design }) =>
      design.stages[0].signals.map(({ key, lamp }) => `${key}/${lamp}`).slice(0, 2);
    expect(signalsOf(without(example('simon'), 'top'))).toEqual(['left/leftLight', 'bottom/bottomLight']);
    expect(signalsOf(without(example('simon'), 'topLight'))).toEqual(['top/undefined', 'left/leftLight']);
  });

  test('takes a repeat that it empties and its place on the lid, and lets any key start', () => {
    const file = example('simon', (box) => {
      box.startKey = 'top';
      box.lid = { places: { latch: { xMm: 5, yMm: 5 } } };
      box.cues.reward = [
        { do: 'repeat', steps: [{ do: 'open', lock: 'latch' }] },
        { do: 'wait', ms: 5 },
      ];
    });
    const { design } = without(file, 'latch');
    expect([design.cues.reward, design.lid.places]).toEqual([[{ do: 'wait', ms: 5 }], {}]);
    expect(without(file, 'top').design.startKey).toBe('any');
    expect(Object.keys(after(file, renamePart(file, 'latch', 'door')).design.lid.places)).toEqual(['door']);
  });

  test('gives a time to a step that lasted as long as its text', () => {
    const file = example('simon', (box) => {
      box.parts.dots = { type: 'max7219', dataPin: 'A0', clockPin: 'A1', loadPin: 'A2' };
      box.cues.powerOn = [
        { do: 'show', text: 'HI' },
        { do: 'show', text: 'HI', lamps: ['ready'] },
      ];
    });
    const { draft, problems } = without(file, 'dots');
    expect([draft.cues.powerOn, problems]).toEqual([[{ do: 'show', lamps: ['ready'], ms: 500 }], []]);
  });
});

describe('swapping a lock', () => {
  test('from a servo to a solenoid keeps its pin and brings the safe times', () => {
    const file = example('simon');
    const { draft } = after(file, swapLock(file, 'latch', 'solenoid'));
    expect(draft.parts.latch).toEqual({ type: 'solenoid', pin: 'D3', openMs: 500, maxOnMs: 500 });
  });

  test.each(Object.keys(LOCK_KINDS))('to a %s and back leaves no error', (type) => {
    const file = example('simon');
    const swapped = after(file, swapLock(file, 'latch', type));
    expect([swapped.design.parts.latch.type, swapped.image !== undefined]).toEqual([type, true]);
    const back = after(swapped.draft, swapLock(swapped.draft, 'latch', 'servo'));
    expect(back.design).toEqual(after(file, []).design);
  });
});

test('renaming a module renames its ends and its screen', () => {
  const text = exampleText('ring-31');
  expect(applyEdits(text, renamePart(example('ring-31'), 'D', 'last'))).toBe(
    text.replace(/"D(?=[".])/g, '"last'),
  );
});
