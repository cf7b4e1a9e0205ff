import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({ between, several, word, key, shared, forgiving, cues }) => {
  const keys = several(2, 4, () => key());
  const question = (): object => {
    const choices = several(2, keys.length, () => word('ABCDEF', 1, 8));
    return { question: `${word('abcdefgh ', 1, 40)}?`, choices, answer: between(1, choices.length) };
  };
  const screen = shared('screen');
  return {
    keys,
    screen,
    questions: several(1, 4, question),
    // So that each is read before the box sleeps.
    scrollMs: 50,
    ...forgiving(),
    cues: cues.any('right', 'mistake'),
  };
};
