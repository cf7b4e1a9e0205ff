/** A box whose screen tells its counters, and whose keys change them. */
import { keptCountersOf } from '../../src-core/design/box/kept-counters';
import { benchOf, tap } from './boxes';
import { buttons } from './pieces';
import { lcdText } from './reading';
import { onPress, says, set, WIN } from './rules';

export const keeper = ({ visits = 'visits', ...more } = {}) => ({
  name: 'Keeper',
  parts: { ...buttons({ up: 'D2', down: 'D3', go: 'D4' }), screen: { type: 'lcd' } },
  startKey: 'go',
  sleepAfterMs: 5000,
  counters: { [visits]: { kept: true }, plain: { start: 7 }, debt: { kept: true, start: -5 } },
  rules: [
    onPress('up', set(visits, { add: 1 }), set('plain', { add: 1 })),
    onPress('down', set('debt', { subtract: 300 })),
  ],
  stages: [{ puzzle: 'own', rules: [onPress('go', WIN)] }],
  cues: {
    powerOn: [],
    waiting: says(`{${visits}} {plain} {debt}`),
    reward: says('Done', 200),
  },
  ...more,
});

/** What the screen says once the box has started. */
export function startedWith(bench, eeprom = bench.chip.eeprom.memory) {
  bench.chip.eeprom.memory.set(eeprom);
  bench.restart('power');
  bench.run(350);
  return lcdText(bench);
}

/** It shows "2 9 -305". */
export function playedKeeper(file = keeper()) {
  const bench = benchOf(file);
  bench.run(500);
  for (const key of ['up', 'up', 'down']) tap(bench, key, 60, 150);
  return bench;
}

export const keptByName = ({ design, keptValues }) =>
  Object.fromEntries(
    keptCountersOf(design).map(({ name, tag }) => [name, keptValues.find((each) => each.tag === tag)?.value]),
  );
