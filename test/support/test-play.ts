import { formatPath } from '../../src-core/base/path';
import { STEADY_HANDS } from '../../src-core/run/finder/finder';
import { proveDesign } from '../../src-core/run/test-play/prove-design';
import { winFairly } from '../../src-core/run/test-play/trials';
import { FINDERS } from '../../src-core/run/test-play/verdict';
import { Flaw, WatchedBox } from '../../src-core/run/test-play/watched-box';
import { bearWeather } from '../../src-core/run/test-play/weather/bear-weather';
import { built } from './boxes';

/** The weather is slow, and has tests of its own. */
export const PEOPLE = Object.keys(FINDERS).filter((finder) => finder !== 'weather');

/** So is the next finder, who plays four games. */
const FIRST_COMERS = PEOPLE.filter((finder) => finder !== 'next');

/** `imageOf` stands in for an engine or a linker that has gone wrong. */
export function prove(file, imageOf = file, finders = FIRST_COMERS) {
  const proof = proveDesign(built(file).design, built(imageOf).image, finders);
  const remarks = proof.verdicts
    .filter(({ grade }) => grade !== 'passed')
    .map(({ grade, finder, path = [], text }) => `${finder} ${grade} at ${formatPath(path)}: ${text}`);
  return { ...proof, remarks };
}

/** Of one finder, by default the perfect one, which is much cheaper. */
export function remarkOn(file, trial = winFairly, imageOf = file) {
  const { design } = built(file);
  const { image } = built(imageOf);
  try {
    const hands = { ...STEADY_HANDS, reactionMs: 180 };
    const { isWarning, path, text } = trial(new WatchedBox(design, image, hands));
    return isWarning ? `warning at ${formatPath(path)}: ${text}` : text;
  } catch (thrown) {
    if (!(thrown instanceof Flaw)) throw thrown;
    return `failed at ${formatPath(thrown.path)}: ${thrown.message}`;
  }
}

/** What the weather alone makes of a design. `spoil` stands in for an engine or a part that has gone wrong. */
export function weatherOn(file, spoil = (box) => void box, trial = bearWeather) {
  const { design, image } = built(file);
  const newBox = () => {
    const box = new WatchedBox(design, image, { ...STEADY_HANDS, reactionMs: 180 }, { isStranger: false });
    spoil(box);
    return box;
  };
  try {
    const { isWarning, path, text } = trial(newBox);
    return isWarning ? `warning at ${formatPath(path)}: ${text}` : text;
  } catch (thrown) {
    if (!(thrown instanceof Flaw)) throw thrown;
    return `failed at ${formatPath(thrown.path ?? [])}: ${thrown.message}`;
  }
}
