/** A cue that is claimed after a reset sees the counters as they stood when it first began. */
import { expect, test } from 'vitest';
import { benchAfter, benchOf, connect, tap, whileRunning } from '../../support/boxes';
import { watchCuts } from '../../support/eeprom';
import { startedWith } from '../../support/kept';
import { buttons, OPEN } from '../../support/pieces';
import { lcdSays, lcdText } from '../../support/reading';
import { onChange, onPress, says, set, WIN } from '../../support/rules';
import { prove } from '../../support/test-play';

const stage = (cues = {}) => ({
  puzzle: 'own',
  rules: [onPress('up', set('stars', { add: 1 })), onPress('go', WIN)],
  cues: { background: says('Stars {stars}'), ...cues },
});
const box = (more = {}) => ({
  name: 'Owed',
  parts: {
    ...buttons({ up: 'D2', go: 'D4' }),
    screen: { type: 'lcd' },
    latch: { type: 'solenoid', pin: 'D9' },
  },
  startKey: 'go',
  counters: { stars: {}, visits: { kept: true }, echoes: { kept: true } },
  rules: [onChange('visits', set('echoes', { add: 1 }))],
  stages: [stage({ won: [set('stars', { add: 10 }), ...says('Yes', 400)] })],
  cues: {
    powerOn: [],
    waiting: says('Idle {visits} {echoes}'),
    reward: [set('visits', { add: 1 }), OPEN, ...says('Won {stars} {visits} {echoes}', 600)],
  },
  ...more,
});

function withTwoStars(file) {
  const bench = benchAfter(600, file);
  for (const key of ['go', 'up', 'up']) tap(bench, key);
  return bench;
}

function claimed(bench) {
  tap(bench, 'up', 60, 0);
  lcdSays(bench, /^Won \d+ \d \d/, 1200);
  bench.run(50);
  return lcdText(bench);
}

test('a cut at any write of a win gives its reward with the right numbers, or counts nothing', () => {
  const bench = withTwoStars(box());
  const cuts = watchCuts(bench);
  tap(bench, 'go');
  expect(lcdSays(bench, 'Idle 1 1', 5000)).toBe(true);
  bench.run(2000);
  const outcomes = cuts
    .filter((_, index) => index % 2 === 1)
    .map((cut) => {
      const said = startedWith(bench, cut);
      return said.startsWith('You won') ? claimed(bench) : said;
    });
  expect(outcomes.filter((each, at) => each !== outcomes[at - 1])).toEqual([
    'Idle 0 0',
    'Won 12 1 1',
    'Idle 1 1',
  ]);
});

test('the win counts once where the cut falls between the counters of the reward and the log', async () => {
  const bench = withTwoStars(box());
  tap(bench, 'go', 60, 320);
  const log = bench.chip.eeprom.memory.slice(436);
  expect(lcdSays(bench, /^Won/)).toBe(true);
  bench.run(200);
  bench.chip.eeprom.memory.set(log, 436);
  startedWith(bench);
  expect(claimed(bench)).toBe('Won 12 1 1');
  const connected = await connect(bench);
  expect(await whileRunning(bench, connected.playLog())).toMatchObject({ games: 1, wins: 1 });
});

test('a game that resumes at an earlier stage goes on with its counters, though none is kept', () => {
  const first = stage({ won: [set('stars', { multiplyBy: 3 }), ...says('Yes', 100), OPEN] });
  const bench = withTwoStars(
    box({ counters: { stars: {} }, rules: [], stages: [first, stage()], cues: { reward: [OPEN] } }),
  );
  tap(bench, 'go');
  expect(bench.runUntil(() => bench.part('latch').lock.isDriven, 1000)).toBe(true);
  for (let reset = 0; reset < 2; reset++) {
    expect(startedWith(bench)).toMatch(/^You won/);
    tap(bench, 'up', 60, 0);
    expect(lcdSays(bench, 'Stars 6')).toBe(true);
  }
});

test('a win is dropped, and not given with other numbers, once an upload has moved the counters', () => {
  const bench = withTwoStars(box());
  tap(bench, 'go');
  expect(bench.runUntil(() => bench.part('latch').lock.isDriven, 1000)).toBe(true);
  bench.run(100);
  const { memory } = bench.chip.eeprom;
  expect(startedWith(benchOf(box({ sleepAfterMs: 9000 })), memory)).toMatch(/^You won/);
  const counters = { echoes: { kept: true }, ...box().counters };
  expect(startedWith(benchOf(box({ counters })), memory)).toBe('Idle 1 1');
});

test('the test play gives a box with the most counters the time to save its win', () => {
  const names = Array.from({ length: 32 }, (_, index) => `c${index}`);
  const file = box({
    counters: Object.fromEntries(names.map((name, index) => [name, { kept: index < 24 }])),
    rules: [],
    stages: [
      {
        puzzle: 'code',
        keys: ['up', 'go'],
        answers: ['121121'],
        cues: { intro: names.map((name) => set(name, { add: 1111 })) },
      },
    ],
    cues: { reward: says('Code {c0} {c31}', 5000) },
  });
  delete file.parts.latch;
  expect(prove(file, file, ['perfect', 'puller']).verdicts.map(({ grade }) => grade)).not.toContain('failed');
});
