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

const HANDS = { ...STEADY_HANDS, reactionMs: 180 };

function remarkFrom(trial) {
  try {
    const { isWarning, path, text } = trial();
    return isWarning ? `warning at ${formatPath(path)}: ${text}` : text;
  } catch (thrown) {
    if (!(thrown instanceof Flaw)) throw thrown;
    return `failed at ${formatPath(thrown.path ?? [])}: ${thrown.message}`;
  }
}

/** Of one finder, by default the perfect one, which is much cheaper. */
export const remarkOn = (file, trial = winFairly, imageOf = file) =>
  remarkFrom(() => trial(new WatchedBox(built(file).design, built(imageOf).image, HANDS)));

/** What the weather alone makes of a design. `spoil` stands in for an engine or a part that has gone wrong. */
export function weatherOn(file, spoil = (box) => void box, trial = bearWeather) {
  const { design, image } = built(file);
  const newBox = () => {
    const box = new WatchedBox(design, image, HANDS, { isStranger: false });
    spoil(box);
    return box;
  };
  return remarkFrom(() => trial(newBox));
}
