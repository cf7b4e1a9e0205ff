import { expect, test } from 'vitest';
import { compile } from '../../../../src-core/run/compile';
import { Bench } from '../../../../src-core/run/simulator/bench';
import { exampleText, tap } from '../../../support/boxes';
import { isOpen, opensWithin } from '../../../support/probes';
import { lcdSays, lcdText } from '../../../support/reading';

const BEATS = { rock: 'scissors', paper: 'rock', scissors: 'paper' };
const HANDS = Object.keys(BEATS);

/** Keeps its own score from what the box says that it had. Returns once either side has five. */
function playMatch(bench, picks) {
  expect(lcdSays(bench, /^Press a button/, 6000)).toBe(true);
  tap(bench, 'rock');
  const score = { you: 0, box: 0 };
  for (let round = 0; score.you < 5 && score.box < 5; round++) {
    expect(lcdSays(bench, `First to five / You ${score.you}  Box ${score.box}`, 1500)).toBe(true);
    expect(isOpen(bench)).toBe(false);
    const hand = HANDS[round % 3];
    tap(bench, hand, 60, 100);
    const pick = /^I had (\w+)$/.exec(lcdText(bench))[1];
    picks.add(pick);
    if (BEATS[hand] === pick) score.you++;
    if (BEATS[pick] === hand) score.box++;
  }
  return score.you === 5;
}

test('its file plays as it is written: the first to five wins, and only the finder’s win opens it', () => {
  const { design, image, problems } = compile(exampleText('rock-paper-scissors'));
  expect(problems).toEqual([]);
  const bench = new Bench(design, { flash: image.bytes });
  const [picks, endings] = [new Set(), new Set()];
  for (let match = 0; match < 20 && endings.size < 2; match++) {
    const hasWon = playMatch(bench, picks);
    expect(opensWithin(bench, 1500)).toBe(hasWon);
    expect(lcdSays(bench, hasWon ? 'You win!' : 'The box wins')).toBe(true);
    endings.add(hasWon);
  }
  expect([endings.size, [...picks].sort()]).toEqual([2, ['paper', 'rock', 'scissors']]);
});
