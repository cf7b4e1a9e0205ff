import { expect, test } from 'vitest';
import { reviewerNote } from '../../src-core/build/geocaching/reviewer-note';
import { writeSketch } from '../../src-core/build/sketch/write-sketch';
import { applyEdits } from '../../src-core/design/file/edit-text';
import { compile } from '../../src-core/run/compile';
import { writeSheet } from '../../src-core/run/write-sheets';
import { renameCounter } from '../../src-core/studio/editing/counters';
import { objectionToName, renamePart } from '../../src-core/studio/editing/part-names';
import { example, exampleText, problemsOf } from '../support/boxes';

/** Every object has these, so a lookup by name finds them where there is no such part. */
const BUILT_IN = ['toString', 'constructor', 'valueOf', 'hasOwnProperty', 'isPrototypeOf', 'toLocaleString'];

test.each(['keypad-code', 'simon', 'buzz-wire'])(
  'the parts of %s can have the names of built-in things',
  (name) => {
    const parts = Object.keys(example(name).parts).slice(0, BUILT_IN.length);
    const text = parts.reduce(
      (before, part, index) => applyEdits(before, renamePart(compile(before).draft, part, BUILT_IN[index])),
      exampleText(name),
    );
    const { design, problems } = compile(text);
    expect(problems).toEqual([]);
    const written = [writeSheet('build-sheet', design), writeSketch(design).ino, reviewerNote(design)];
    expect(JSON.stringify(written)).not.toMatch(/native code|\[object |undefined/);
  },
);

test('counters can have those names too', () => {
  const names = Object.keys(example('rock-paper-scissors').counters);
  const text = names.reduce(
    (before, name, index) => applyEdits(before, renameCounter(compile(before).draft, name, BUILT_IN[index])),
    exampleText('rock-paper-scissors'),
  );
  const { design, problems } = compile(text);
  expect(problems).toEqual([]);
  expect(writeSketch(design).ino).toContain('COUNTER_TO_STRING');
  expect(JSON.stringify(writeSheet('build-sheet', design))).not.toMatch(/native code|\[object |undefined/);
});

test('such a name is free until a part has it, and __proto__ never is', () => {
  expect(objectionToName(example('simon'), 'toString')).toBeUndefined();
  expect(objectionToName(example('simon'), '__proto__')).toContain('Start with a letter');
});

test.each(BUILT_IN)('%s is no part, value or kind of anything', (name) => {
  const messagesWith = (change) => problemsOf(example('keypad-code', change)).map(({ message }) => message);
  expect([
    messagesWith((box) => (box.startKey = name)),
    messagesWith((box) => (box.stages[0].text = `{${name}}`)),
    messagesWith((box) => (box.parts.latch.type = name)),
  ]).toEqual([
    [expect.stringContaining('There is no key called')],
    [expect.stringContaining('There is no value called')],
    [expect.stringContaining(`not "${name}"`)],
  ]);
});
