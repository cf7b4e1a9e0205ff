import { expect, test } from 'vitest';
import { counterTagOf } from '../../../src-core/design/box/kept-counters';
import { renamedCounters } from '../../../src-core/run/link/renamed-counters';
import { built } from '../../support/boxes';
import { keeper } from '../../support/kept';
import { onPress, set } from '../../support/rules';

const heirOfVisits = (after) =>
  renamedCounters(built(keeper()).design, built(after).design).get(counterTagOf('visits'))?.name;

test('a counter with a new name is known by its job, also where rules have moved and numbers changed', () => {
  const rules = [onPress('down', set('debt', { to: 1 })), onPress('up', set('guests', { add: 2 }))];
  expect(heirOfVisits(keeper({ visits: 'guests', rules }))).toBe('guests');
});

test.each([
  ['is set in another way', [onPress('up', set('guests', { to: 1 }))]],
  ['is set in more places', [onPress('up', set('guests', { add: 1 }), set('guests', { add: 1 }))]],
])('a new counter that %s is no heir', (_, rules) =>
  expect(heirOfVisits(keeper({ visits: 'guests', rules }))).toBeUndefined(),
);

test('nor is one of two that could be', () => {
  const file = keeper({ visits: 'guests' });
  file.counters.other = { kept: true };
  file.rules.push(onPress('go', set('other', { add: 1 })));
  expect(heirOfVisits(file)).toBeUndefined();
});
