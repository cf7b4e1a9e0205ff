import { error, type Problem } from '../design/problem';
import { namesFor } from '../design/roles';
import { ANY_KEY, type Design, designShape } from '../design/schema';
import { fieldsIn } from '../design/shape';
import { kindOfStage } from '../puzzles/kinds';

/** One in this many: a finder makes a few hundred presses in a visit. */
const LEAST_ODDS = 100_000;

export function checkOwner(design: Design): Problem[] {
  const { owner, stages } = design;
  if (!owner) return [];
  const problems: Problem[] = [];

  const inPlay = new Set<unknown>();
  for (const { shape, value, path } of fieldsIn(designShape, design)) {
    if (shape.kind === 'part' && shape.role === 'key' && path[0] !== 'owner' && value !== ANY_KEY)
      inPlay.add(value);
  }
  // A key that shares its part with one in play, as on a keypad, is in plain sight.
  const partsInSight = new Set([...inPlay].map((key) => String(key).split('.')[0]));
  const inSight = namesFor(design.parts, 'key').filter((key) => partsInSight.has(key.split('.')[0]));
  if (owner.keys.every((key) => inSight.includes(key)) && inSight.length ** owner.keys.length < LEAST_ODDS) {
    const needed = Math.ceil(Math.log(LEAST_ODDS) / Math.log(inSight.length));
    const longer = needed <= 16 ? `, or make it ${needed} presses long` : '';
    problems.push(
      error(['owner', 'keys'], `A finder could press this by chance. Use a hidden key${longer}.`),
    );
  }

  const stage = stages[owner.teaches - 1];
  if (owner.teachKey !== undefined && !(stage && kindOfStage(stage).canLearn?.(stage))) {
    const message =
      'Only a knock stage, or a code stage with no random code, can be taught. Give the number of one.';
    problems.push(error(['owner', 'teaches'], message));
  }
  return problems;
}
