import { expect, test } from 'vitest';
import { applyEdits } from '../../../src-core/design/edit-text';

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
