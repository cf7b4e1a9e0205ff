import { sum } from '../../common/sum';
import { counted } from '../../common/wording';
import { type Odds, triesFor, withGuesses } from '../odds';
import { freeSearch, judgedSearch, PRESS_MS, type Search, SETTING_MS } from '../search';
import type { CodeStage } from './schema';
import { hasChords, movesOf, spelled, symbolsOf } from './symbols';

/** For someone who knows how long the code is, and takes no notice of clues. */
export function oddsOfCode(stage: CodeStage): Odds {
  const symbols = symbolsOf(stage).length;
  const choices = hasChords(stage) ? 2 ** symbols - 1 : symbols;
  const answers = new Map(
    stage.answers.map((answer) => movesOf(stage, answer)).map((moves) => [spelled(moves), moves.length]),
  );
  const lengths = stage.randomLength === undefined ? [...answers.values()] : [stage.randomLength];
  const chance = sum(lengths.map((length) => choices ** -length));
  const others = lengths.length > 1 ? `, ${lengths.length} answers` : '';
  const basis = `${counted(Math.min(...lengths), 'symbol')} out of ${choices}${others}`;
  return withGuesses(chance, basis, stage.rolling ? 'any' : stage.mistakesAllowed);
}

export function searchOfCode(stage: CodeStage): Search {
  const { dial, dialKey, restMs, enterKey } = stage;
  const tries = triesFor(oddsOfCode({ ...stage, mistakesAllowed: 0 }));
  const symbolMs = dial === undefined ? PRESS_MS : SETTING_MS + (dialKey === undefined ? restMs : PRESS_MS);
  // Each symbol ends one try and goes on with the next.
  if (stage.rolling) return freeSearch(tries, symbolMs);
  const length =
    stage.randomLength ?? Math.min(...stage.answers.map((answer) => movesOf(stage, answer).length));
  return judgedSearch(
    tries,
    length * symbolMs + (enterKey === undefined ? 0 : PRESS_MS),
    stage.mistakesAllowed,
  );
}
