import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { leavesOf, parsePath, valueAt } from '../../../src-core/base/path';
import { applyEdits } from '../../../src-core/design/file/edit-text';
import { exampleText } from '../../support/boxes';
import { seeded } from '../../support/effort';

const TEXT = `{
  "format": 1, // keep
  "parts": {
    "a": { "type": "led", "pin": "D2" }, // first
    /* second */
    "b": { "type": "led", "pin": "D3" } // last
  }
}`;

test.each([
  [{ path: 'parts.a.pin', value: 'D9' }, TEXT.replace('D2', 'D9')],
  [{ path: 'parts.a.color', value: 'red' }, TEXT.replace('"D2"', '"D2", "color": "red"')],
  [{ path: 'parts.a', renameTo: 'c"' }, TEXT.replace('"a"', '"c\\""')],
  [{ path: 'parts.c', value: { pin: 4 } }, TEXT.replace('} // last', '}, // last\n    "c": { "pin": 4 }')],
  [{ path: 'parts.a.pin', value: undefined }, TEXT.replace(', "pin": "D2"', '')],
])('%o changes nothing else', (edit, wanted) => {
  const edits = [{ ...edit, path: parsePath(edit.path) }];
  expect(applyEdits(TEXT, edits)).toBe(wanted);
  expect(applyEdits(TEXT.replaceAll('\n', '\r\n'), edits)).toBe(wanted.replaceAll('\n', '\r\n'));
});

test('an edit inside a default writes the default out first', () => {
  const text = '{ "stages": [{ "puzzle": "Memory" }] }';
  const edited = applyEdits(text, [{ path: parsePath('stages.0.cues.intro.0.ms'), value: 5 }]);
  expect(parse(edited).stages[0].cues).toEqual({ intro: [{ do: 'wait', ms: 5 }] });
});

test('any run of edits gives the right values and keeps every comment', () => {
  let comments = 0;
  const commented = exampleText('simon').replace(/\n/g, () => ` // note ${comments++}\n`);
  const anEdit = fc.record({
    pick: fc.nat(),
    up: fc.nat(1),
    action: fc.constantFrom('set', 'remove', 'insert'),
  });

  fc.assert(
    fc.property(fc.array(anEdit, { maxLength: 6 }), (edits) => {
      let text = commented;
      const model = JSON.parse(exampleText('simon'));
      for (const { pick, up, action } of edits) {
        const leaves = leavesOf(model).filter(({ path }) => path.length > 1);
        const leaf = leaves[pick % leaves.length].path;
        // Only whole items that lie on one line go, since comments inside an item go with it.
        const isFlat = Object.values(valueAt(model, leaf.slice(0, -1))).every(
          (item) => typeof item !== 'object',
        );
        const path = up && isFlat ? leaf.slice(0, -1) : leaf;
        const [parent, step] = [valueAt(model, path.slice(0, -1)), path.at(-1)];
        if (action === 'insert' && Array.isArray(parent)) {
          parent.splice(step + up, 0, 'new');
          text = applyEdits(text, [{ path: path.with(-1, step + up), insert: 'new' }]);
        } else if (action === 'remove') {
          if (Array.isArray(parent)) parent.splice(step, 1);
          else Reflect.deleteProperty(parent, step);
          text = applyEdits(text, [{ path, value: undefined }]);
        } else {
          parent[step] = 7;
          text = applyEdits(text, [{ path, value: 7 }]);
        }
      }
      const errors = [];
      expect(parse(text, errors)).toEqual(model);
      expect(errors).toEqual([]);
      expect(text.match(/\/\/ note/g)).toHaveLength(comments);
    }),
    seeded(150),
  );
});

const swapFirstTwo = (text) => applyEdits(text, [{ path: ['cues', 'reward', 1], swapWith: 0 }]);
const reward = (steps) => `{ "format": 1, "cues": { "reward": [${steps}] } }`;

test.each(['\n', '\r\n'])('an item that moves takes its comments along (%j)', (end) => {
  const lines = (...all) => reward(['', ...all, ''].join(end));
  const before = lines('  // the pause', '  { "do": "wait" /* long */ }, // beside', '  { "do": "open" }');
  const after = lines('  { "do": "open" },', '  // the pause', '  { "do": "wait" /* long */ } // beside');
  expect(swapFirstTwo(before)).toBe(after);
  expect(swapFirstTwo(after)).toBe(before);
});

test('items on one line change places', () => {
  expect(swapFirstTwo(reward('{ "do": "wait" }, {}'))).toBe(reward('{}, { "do": "wait" }'));
});
