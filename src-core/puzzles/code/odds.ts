import { sum } from '../../common/sum';
import { counted } from '../../common/wording';
import { type Odds, withGuesses } from '../odds';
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
