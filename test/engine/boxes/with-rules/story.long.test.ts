import { expect, test } from 'vitest';
import { benchAfter, example, tap } from '../../../support/boxes';
import { isOpen, opensWithin } from '../../../support/probes';
import { oledText } from '../../../support/reading';

const says = (bench, pattern, limitMs) => {
  for (const end = bench.ms + limitMs; bench.ms < end && !pattern.test(oledText(bench));) bench.run(500);
  bench.run(500);
  return oledText(bench);
};

/** Takes the choices by their words. Returns the first words of each scene, and the ending. */
function read(bench, choices) {
  expect(says(bench, /Press any button/, 10_000)).toMatch(/Press any button/);
  tap(bench, 'one');
  const scenes = choices.map((choice) => {
    const pattern = new RegExp(`(\\d) [^\\d]*${choice}`);
    const scene = says(bench, pattern, 4000);
    tap(bench, ['one', 'two', 'three'][pattern.exec(scene)[1] - 1]);
    return scene.split(' ').slice(0, 2).join(' ');
  });
  return { scenes, ending: says(bench, /THE END/, 4000) };
}

const THE_WAY = ['wood', 'lantern', 'copper', 'east', 'clinks'];

test('the owl’s way leads to the gold, and her lantern is gone for the next finder', () => {
  const bench = benchAfter(1000, example('story'));
  const { scenes, ending } = read(bench, THE_WAY);
  expect(scenes).toEqual(['Night falls', "'Pay in", 'The ferryman', 'The mill', 'Three sacks']);
  expect([ending, isOpen(bench)]).toEqual([expect.stringMatching(/^Gold gleams.*THE END$/), false]);
  expect(opensWithin(bench, 6000)).toBe(true);

  expect(read(bench, ['river', ...THE_WAY.slice(2)]).ending).toMatch(/^Fog closes in/);
  expect(opensWithin(bench, 9000)).toBe(false);
});

test.each([
  [['moor']],
  [['river', 'silver']],
  [['river', 'copper', 'west']],
  [THE_WAY.with(1, 'rope')],
  [THE_WAY.with(-1, 'moves')],
])('%j ends in the fog', (choices) => {
  const bench = benchAfter(1000, example('story'));
  expect(read(bench, choices).ending).toMatch(/^Fog closes in.*THE END$/);
  expect(opensWithin(bench, 9000)).toBe(false);
  expect(oledText(bench)).toMatch(/Press any button/);
});
