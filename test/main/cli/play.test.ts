import { expect, test } from 'vitest';
import { FINDERS } from '../../../src-core/run/test-play/verdict';
import { cachesmith, SIMON, simonWith } from './run-cli';

test('reports on the Simon box', async () => {
  const { code, stdout, stderr } = await cachesmith('play', SIMON);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.match(/^ok .*/gm)).toHaveLength(Object.keys(FINDERS).length);
  expect(stdout).toMatch(/perfect finder: Reached the reward in 5\d\.\d s, and "latch" opened/);
  expect(stdout).toContain('Odds of guessing: 1 in 10¹⁶ (27 signals out of 4).');
  expect(stdout).toMatch(/Deepest stack: \d\d+ bytes/);
  expect(stdout).toMatch(/^In play: \d+ mA.*^Standby: .*^This assumes:/ms);
  expect(stdout).toContain('nothing else reached it');
});

test('fails a box that nobody can win, and says where to mend it', async () => {
  const file = simonWith('"startKey"', '"timeLimit": { "ms": 50000 }, "startKey"');
  const { code, stdout, stderr } = await cachesmith('play', file);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^FAILED +A perfect finder: Time ran out in stage 1.*\(timeLimit\.ms\)$/m);
  expect(stderr).toContain('not ready to be hidden');
});
