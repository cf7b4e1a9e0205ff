/** What it takes to try every answer of a stage, for someone quick who takes in no clue. */
export interface Search {
  /** Of the moves alone. */
  ms: number;
  /** Of one try. */
  tryMs: number;
  /** Those that count toward a lock-out, with the failures. */
  wrongAnswers: number;
  failures: number;
}

/** Four presses a second. */
export const QUICK_PRESS_MS = 250;
/** To bring a knob to a place, or to flick a switch. */
export const SETTING_MS = 500;

/** For a puzzle that judges each try, of which all but the last are wrong. */
export function judgedSearch(tries: number, tryMs: number, mistakesAllowed: number | 'any' = 0): Search {
  const wrongAnswers = Math.max(0, tries - 1);
  const failures = mistakesAllowed === 'any' ? 0 : Math.floor(wrongAnswers / (mistakesAllowed + 1));
  return { ms: tries * tryMs, tryMs, wrongAnswers, failures };
}

/** For one in which nothing is ever wrong. */
export const freeSearch = (tries: number, tryMs: number): Search => ({
  ms: tries * tryMs,
  tryMs,
  wrongAnswers: 0,
  failures: 0,
});
