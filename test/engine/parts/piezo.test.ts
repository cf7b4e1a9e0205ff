import { expect, test } from 'vitest';
import { benchOf, tap } from '../../support/boxes';
import { pulsesOn } from '../../support/probes';

test('every knock is felt, though seven knobs share the converter', () => {
  const knobs = [1, 2, 3, 4, 5, 6, 7].map((n) => [
    `knob${n}`,
    { type: 'potentiometer', pin: `A${n}`, onFrom: 500 },
  ]);
  const bench = benchOf({
    board: 'nano',
    parts: {
      // Only the first spike of a knock is this high.
      disc: { type: 'piezo', pin: 'A0', threshold: 300 },
      ...Object.fromEntries(knobs),
      lamp: { type: 'led', pin: 'D2' },
    },
    startKey: 'any',
    sleepAfterMs: 'never',
    cues: { reward: [{ do: 'show', lamps: ['lamp'], ms: 10 }] },
  });
  const flashes = pulsesOn(bench, 'D2');
  bench.run(200);
  for (let knock = 0; knock < 30; knock++) tap(bench, 'disc', 30, 40.137);
  expect(flashes).toHaveLength(30);
  for (const [name] of knobs) tap(bench, name);
  expect(flashes).toHaveLength(37);
});
