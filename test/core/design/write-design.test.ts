import { expect, test } from 'vitest';
import { writeDesign } from '../../../src-core/design/file/write-design';
import { compile } from '../../../src-core/run/compile';
import { built, example, EXAMPLE_NAMES } from '../../support/boxes';

test.each(EXAMPLE_NAMES)('%s written out opens as the same design', (name) => {
  const { design } = built(example(name));
  expect(compile(writeDesign(design)).design).toEqual(design);
});

test('an emptied cue stays empty, and defaults are left out', () => {
  const { design } = built(example('simon', (file) => (file.stages[0].cues.intro = [])));
  const text = writeDesign(design);
  expect(compile(text).design).toEqual(design);
  expect(text).toContain('    "top": { "type": "button", "pin": "D7", "color": "blue" },\n');
});
