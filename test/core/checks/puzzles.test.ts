import { expect, test } from 'vitest';
import { compile } from '../../../src-core/run/compile';
import { example, EXAMPLE_NAMES, exampleText } from '../../support/boxes';
import { testProblems } from './one-problem';

test.each(EXAMPLE_NAMES)('%s has no problem', (name) => {
  expect(compile(exampleText(name)).problems).toEqual([]);
});

const cellsOf = (name, count) => example(name).stages[0].cells.slice(0, count);
const lights = (count) => [{ do: 'show', lamps: ['light'], ms: count }];

testProblems('simon', [
  ['error', { 'stages.0.levels': [] }, 'stages.0.levels', 'has no levels'],
  ['error', { 'stages.0.rule': {} }, 'stages.0.levels', 'both a table of levels and a rule'],
  [
    'error',
    { 'stages.0.sequence': 'fixed', 'stages.0.fixedKeys': ['top'] },
    'stages.0.fixedKeys',
    'shows 7 signals',
  ],
  ['error', { 'cues.powerOn.0.text': 'HI' }, 'cues.powerOn.0.text', 'no screen'],
  [
    'error',
    { stageOrder: 'anyOrder', stages: Array(2).fill(example('simon').stages[0]) },
    'stages.1',
    'belongs to two',
  ],
]);

testProblems('two-colour', [
  ['error', { 'stages.0.signals.1.color': 'blue' }, 'stages.0.signals.1', 'neither see nor hear'],
  ['error', { 'stages.0.signals.1.color': '#ff00ff' }, 'stages.0.signals.1', 'just like another'],
  ['error', { 'stages.0.rule.leastGapMs': 0 }, 'stages.0.rule.leastGapMs', 'looks like once'],
  ['warning', { 'cues.reward': lights(100) }, 'stages.0.rule.rounds', 'never ends'],
  [
    'error',
    { 'stages.0.cues.failed.0.text': '{scor}' },
    'stages.0.cues.failed.0.text',
    'Did you mean {score}?',
  ],
  ['error', { 'stages.0.cues.failed.0.text': 'Пока' }, 'stages.0.cues.failed.0.text', 'cannot show "П"'],
]);

testProblems('ring-word', [
  [
    'error',
    { 'cues.reward.0.steps.0.text': 'Wow, max' },
    'cues.reward.0.steps.0.text',
    'cannot show "W", "w", ",", "m" or "x"',
  ],
  ['error', { 'stages.0.text': 'toaster' }, 'stages.0.text', '"t" or "s" looks the same'],
  ['error', { 'stages.0.text': 'uno' }, 'stages.0.text', '7 small letters'],
  ['error', { 'stages.0.goal': 'allOff' }, 'stages.0.startLit', 'already solved'],
  ['error', { 'stages.0.startLit': ['panel.led8'] }, 'stages.0.startLit.0', 'not the lamp of a place'],
  ['error', { 'stages.0.mostMoves': 6 }, 'stages.0.mostMoves', 'can take 7 moves'],
  ['error', { 'stages.0.hintKey': 'panel.key8' }, 'stages.0.hintKey', 'hint cue is empty'],
  ['error', { 'stages.0.restartKey': 'panel.key1' }, 'stages.0.restartKey', 'already has a job'],
  ['error', { 'stages.0.layout': 'grid', 'stages.0.columns': 3 }, 'stages.0.columns', 'fill evenly'],
  ['error', { 'stages.0.layout': 'table' }, 'stages.0.table', 'no row for "panel.key1"'],
  ['error', { 'stages.0.sizes': [8] }, 'stages.0.sizes', 'only 7 places'],
]);

testProblems('ring-par', [
  [
    'error',
    { 'stages.0.start': 'fixed', 'stages.0.startLit': ['panel.led1'] },
    'stages.0.startLit',
    'no solution with 6 places',
  ],
  ['error', { 'stages.0.cells': cellsOf('ring-par', 2) }, 'stages.0.cells', 'needs 3 places'],
]);

testProblems('ring-31', [
  [
    'error',
    {
      'stages.0.layout': 'table',
      'stages.0.table': cellsOf('ring-31').map(({ key }) => ({ key, flips: ['A.led1'] })),
    },
    'stages.0.table',
    'Every start has 1073741824 solutions',
  ],
  ['error', { 'parts.B.strobePin': 'D7' }, 'parts.B.strobePin', 'already used'],
  ['error', { 'parts.B.dataPin': 'D12', 'parts.B.clockPin': 'D2' }, 'parts.B.dataPin', 'already used'],
  ['error', { 'parts.E': { ...example('ring-31').parts.A, strobePin: 'D2' } }, 'parts.E', 'at most 4'],
]);

testProblems('ring-matrix', [
  ['error', { 'parts.matrix.spots.1.column': 8 }, 'parts.matrix.spots.1.column', 'off the matrix'],
  ['error', { 'parts.matrix.spots.1.column': 5 }, 'parts.matrix.spots.1.column', 'covers part of another'],
]);

testProblems('ring-boards', [
  ['error', { 'parts.ring': undefined }, 'stages.0.layout', 'leads to the other boards'],
  ['error', { startKey: 'key' }, 'startKey', 'out of step'],
  ['error', { sleepAfterMs: 60_000 }, 'sleepAfterMs', 'would miss the flips'],
]);

testProblems('wire-cut', [
  ['error', { sleepAfterMs: 60_000 }, 'sleepAfterMs', 'no key to wake it'],
  ['error', { 'parts.red.type': 'button' }, 'stages.0.order.2.key', 'springs open'],
  ['error', { 'stages.0.decoys': [{ key: 'red' }] }, 'stages.0.decoys.0.key', 'already has a job'],
  ['error', { 'stages.0.flicker.maxMs': 50 }, 'stages.0.flicker.maxMs', 'shorter than the shortest'],
]);
