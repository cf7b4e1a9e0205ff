import { expect, test } from 'vitest';
import { compile } from '../../../src-core/compile';
import { applyEdits } from '../../../src-core/design/edit-text';
import { problemsOf } from '../../support/boxes';
import { exampleWith, testProblems } from './one-problem';

const LEFT_ON = { betweenFinds: 'leftOn' };

testProblems('simon', [
  ['warning', { power: { battery: 'block9V' } }, 'power.battery', 'A 9 V block often cannot move a servo'],
  [
    'warning',
    { power: LEFT_ON },
    'power.betweenFinds',
    'A stock Arduino Uno takes 32 mA even asleep. Left on, it empties 6 alkaline AA cells in about 2.6 days.',
  ],
  ['warning', { power: LEFT_ON, board: 'nano' }, 'power.betweenFinds', 'in about 11 days'],
  ['warning', { power: { ...LEFT_ON, powerLedRemoved: true } }, 'power.betweenFinds', 'stock Arduino Uno'],
  ['warning', { 'parts.ready.resistorOhms': 100 }, 'parts.ready.resistorOhms', '24 mA from a pin'],
  ['warning', { 'parts.speaker.resistorOhms': 0 }, 'parts.speaker.resistorOhms', '152 mA from a pin'],
  ['error', { power: { cells: 4 } }, 'power.cells', 'gives 6 V, and the box needs over 6.5 V'],
  ['error', { power: { cells: 4 }, board: 'proMini' }, 'power.cells', 'over 6.5 V'],
  ['error', { power: { cells: 9 } }, 'power.cells', 'gives 13.5 V, and the board takes 12 V at the most'],
  ['error', { power: { battery: 'adapter', betweenFinds: 'noBattery' } }, 'power.battery', 'No finder'],
]);

testProblems('wire-cut', [['warning', { power: LEFT_ON }, 'power.betweenFinds', 'never sleeps']]);

testProblems('keypad-code', [
  ['error', { power: { battery: 'block9V', cells: 3 } }, 'power.battery', 'needs 12 V'],
  ['error', { power: { battery: 'rechargeableAa', cells: 8 } }, 'power.cells', 'Use 10 cells'],
]);

testProblems('mastermind', [
  ['error', { 'power.betweenFinds': 'noBattery' }, 'power.betweenFinds', 'would stand open'],
  [
    'warning',
    { 'power.battery': 'alkalineAa' },
    'power.battery',
    'in about 4 hours, and the box then stands open',
  ],
]);

testProblems('shine-a-light', [
  ['error', { power: LEFT_ON }, 'power.betweenFinds', 'The power latch'],
  ['warning', { sleepAfterMs: 'never' }, 'sleepAfterMs', 'only then does its latch switch it off'],
  ['warning', { power: { battery: 'rechargeableAa' } }, 'parts.battery.lowVolts', 'fresh battery of 7.2 V'],
]);

test.each([
  ['simon', { power: { ...LEFT_ON, battery: 'adapter' } }],
  ['simon', { power: { ...LEFT_ON, powerLedRemoved: true }, board: 'proMini' }],
  ['simon', { 'parts.ready.resistorOhms': 125 }],
  ['rgb-memory', { power: { battery: 'block9V', betweenFinds: 'noBattery' } }],
  ['rgb-memory', { power: { cells: 4 }, board: 'proMini' }],
  ['keypad-code', { power: { battery: 'leadAcid' } }],
])('%s with %j has no problem', (name, changes) => {
  expect(problemsOf(exampleWith(name, changes))).toEqual([]);
});

test('lamps that each pin bears can be too much for the chip', () => {
  const lamps = (count) =>
    ['D3', 'D4', 'D5', 'D6', 'D7', 'D8', 'D9', 'D10', 'D11', 'D12', 'A0', 'A1']
      .slice(0, count)
      .map((pin) => [pin, { type: 'led', pin, resistorOhms: 150 }]);
  const boxOf = (count) => ({
    format: 1,
    startKey: 'go',
    parts: { go: { type: 'button', pin: 'D2' }, ...Object.fromEntries(lamps(count)) },
  });
  expect(problemsOf(boxOf(11))).toEqual([]);
  const problems = problemsOf(boxOf(12));
  expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('206 mA') }]);
  expect(compile(applyEdits(JSON.stringify(boxOf(12)), problems[0].fix.edits)).problems).toEqual([]);
});
