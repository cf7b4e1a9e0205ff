/** What the schema alone cannot know about a new stage: which of the box's parts make a game of it. */
import { valueAt } from '../../base/path';
import { namesIn, typeIn } from '../../design/schema/draft';
import type { Shape } from '../../design/schema/shape';
import { freshValue } from './fresh-value';

const SHAVE_AND_A_HAIRCUT_MS = [400, 200, 200, 400, 800, 400];
const MOST_BUTTONS = 4;

/** As they lie on the keypad. There are none without one. */
export const keypadDigitsIn = (draft: unknown): string[] =>
  namesIn(draft, 'key').filter((key) => typeIn(draft, key) === 'keypad' && /\.\d$/.test(key));

const keysOfType = (draft: unknown, types: string[]): string[] =>
  namesIn(draft, 'key').filter((key) => types.includes(typeIn(draft, key)));

function pressedKeysIn(draft: unknown): string[] {
  const digits = keypadDigitsIn(draft);
  return digits.length > 1 ? digits : keysOfType(draft, ['button', 'tm1638']).slice(0, MOST_BUTTONS);
}

function code(draft: unknown): object {
  const keys = pressedKeysIn(draft);
  const dial = namesIn(draft, 'dial').find((name) => typeIn(draft, name) !== 'sensor');
  const hasScreen = namesIn(draft, 'screen').length > 0;
  if (keys.length < 2 && dial)
    return { dial, answers: ['2718'], ...(hasScreen && { text: '{entry}{dial}' }) };
  const symbolAt = (place: number): string => {
    const index = place % Math.max(2, keys.length);
    return /\.(\d)$/.exec(keys[index] ?? '')?.[1] ?? String(index + 1);
  };
  return { keys, answers: [[0, 1, 2, 3].map(symbolAt).join('')], ...(hasScreen && { text: '{entry}' }) };
}

function pattern(draft: unknown): object {
  const staying = keysOfType(draft, ['switch', 'reed', 'jumper', 'resistorLead']).slice(0, MOST_BUTTONS);
  const [dial] = namesIn(draft, 'dial');
  if (staying.length > 0 || !dial) {
    const keys = staying.length > 0 ? staying : pressedKeysIn(draft).slice(0, 2);
    return { keys: keys.map((key) => ({ key })) };
  }
  const range = {
    encoder: { from: 1, to: 1 },
    sensor: { measured: 'rise', from: 200 },
  }[typeIn(draft, dial)];
  return { dials: [{ dial, ...(range ?? { from: 600, to: 700 }) }] };
}

const quiz = (draft: unknown): object => ({
  ...(pressedKeysIn(draft).length > 1 && { keys: pressedKeysIn(draft).slice(0, 2) }),
  questions: [{ question: 'Which tree?', choices: ['Oak', 'Ash'], answer: 1 }],
});

const STARTS: Record<string, (draft: unknown) => object> = {
  code,
  pattern,
  quiz,
  knock: () => ({ gapsMs: SHAVE_AND_A_HAIRCUT_MS }),
};

/** A stage of this kind, ready to play as far as the box has the parts for it. */
export function newStage(draft: unknown, kind: Shape): unknown {
  const fresh = freshValue(kind, draft) as object;
  return { ...fresh, ...STARTS[String(valueAt(fresh, ['puzzle']))]?.(draft) };
}
