import { expect, test } from 'vitest';
import { OPEN } from '../../support/pieces';
import { add, FAIL, onlyIf, onPress, WIN } from '../../support/rules';
import { code, memory, sideBySide, wires } from '../../support/side-by-side';
import { prove } from '../../support/test-play';

const parts = { latch: { type: 'solenoid', pin: 'D12' } };
const cues = { choosing: [], reward: [OPEN] };
const onParting = (key, ...steps) => ({ when: 'release', keys: [key], steps });
const winsIf = (value, equals) => onlyIf({ value, equals }, [WIN], [FAIL]);

const retrying = { afterFailure: 'retryStage' };
const PUZZLES = sideBySide([memory(retrying), code('', 'cd', '1221'), wires('wx', 'z', retrying)], {
  parts,
  cues,
});
const RULES = sideBySide(
  [
    { puzzle: 'own', rules: [onPress('a', add('n')), onPress('b', winsIf('n', 3))] },
    { puzzle: 'own', rules: [onParting('w', add('m')), onParting('x', winsIf('m', 1))] },
  ],
  { parts: { ...parts, screen: undefined }, cues, counters: { n: {}, m: {} } },
);

test.each([
  ['puzzles', PUZZLES],
  ['rules', RULES],
])('the test play proves %s that run side by side', (_, file) => {
  expect(prove(file, file, ['perfect', 'clumsy', 'wrong']).remarks).toEqual([]);
});
