import type { CodeStage } from './schema';

const COUNTING = '123456789ABCDEFG';

export function symbolsOf({ symbols, keys, dial }: CodeStage): string {
  if (symbols !== undefined) return symbols.replace(/\s/g, '').toUpperCase();
  if (dial !== undefined) return '0123456789';
  return keys.map((key, index) => /\.(.)$/.exec(key)?.[1] ?? COUNTING.charAt(index)).join('');
}

/** Each symbol, or set of symbols to press together, in the order of the keys. */
export function movesOf(stage: CodeStage, answer: string): string[] {
  const symbols = symbolsOf(stage);
  const moves =
    answer
      .replace(/\s/g, '')
      .toUpperCase()
      .match(/\([^()]+\)|./gu) ?? [];
  return moves.map((move) =>
    move.length > 2
      ? [...new Set(move.slice(1, -1))].sort((a, b) => symbols.indexOf(a) - symbols.indexOf(b)).join('')
      : move,
  );
}

/** As the engine spells what was entered. */
export const spelled = (moves: readonly string[]): string =>
  moves.map((move) => (move.length > 1 ? `(${move})` : move)).join('');

export const hasChords = (stage: CodeStage): boolean =>
  stage.answers.some((answer) => movesOf(stage, answer).some((move) => move.length > 1));
