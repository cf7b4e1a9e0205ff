import { error, type Problem, setTo } from '../design/problem';
import { namesFor, wakingKeys } from '../design/roles';
import { ANY_KEY, type Design } from '../design/schema';

/** The box as a whole must be able to start and wake. */
export function checkLife(design: Design): Problem[] {
  const problems: Problem[] = [];
  const hasLatch = Object.values(design.parts).some(({ type }) => type === 'powerLatch');
  const hasKeys = namesFor(design.parts, 'key').length > 0;

  if (design.stages.length === 0 && design.startKey === undefined) {
    const message =
      'With no stage and no start key, the box would give its reward by itself. Add one or the other.';
    problems.push(error(['startKey'], message, setTo('Start with any key', ['startKey'], ANY_KEY)));
  }
  if (!hasKeys && design.startKey === ANY_KEY) {
    problems.push(error(['startKey'], 'The box waits for a key, but has none. Add a button.'));
  } else if (wakingKeys(design.parts).length === 0 && !hasLatch && design.sleepAfterMs !== 'never') {
    const message =
      'The box has no key to wake it from sleep: a wire, a knob or a sensor will not do. Add a button, or keep it awake.';
    problems.push(error(['sleepAfterMs'], message, setTo('Never sleep', ['sleepAfterMs'], 'never')));
  }
  const magnet = Object.keys(design.parts).find((name) => design.parts[name]?.type === 'magnet');
  if (hasLatch && magnet !== undefined) {
    problems.push(
      error(
        ['parts', magnet],
        'The power latch would open this lock each time that it turns the box off. Use a servo or a solenoid.',
      ),
    );
  }
  return problems;
}
