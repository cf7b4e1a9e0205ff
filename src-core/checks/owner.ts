import { error, type Problem } from '../design/problem';
import { namesFor, partOf } from '../design/roles';
import { ANY_KEY, type Design, designShape } from '../design/schema';
import { fieldsIn } from '../design/shape';
import { kindOfStage } from '../puzzles/kinds';

/** One in this many: a finder makes a few hundred presses in a visit. */
const LEAST_ODDS = 100_000;

/** Those that a finder can be expected to try. */
export function keysInSight(design: Design, secret: readonly string[]): string[] {
  const inPlay = new Set<unknown>();
  for (const { shape, value, path } of fieldsIn(designShape, design)) {
    if (shape.kind === 'part' && shape.role === 'key' && path[0] !== 'owner') inPlay.add(value);
  }
  const keys = namesFor(design.parts, 'key');
  const hasNoOther = inPlay.has(ANY_KEY) && keys.every((key) => secret.includes(key));
  // A key that is one end of a larger part is on a keypad or a module, in plain sight.
  return keys.filter((key) => hasNoOther || inPlay.has(key) || key.includes('.'));
}

export function checkOwner(design: Design): Problem[] {
  const { owner, stages } = design;
  if (!owner) return [];
  const problems: Problem[] = [];

  const unattended = owner.keys.findIndex((key) =>
    ['sensor', 'piezo'].includes(partOf(design.parts, key)?.type ?? ''),
  );
  if (unattended >= 0) {
    problems.push(
      error(
        ['owner', 'keys', unattended],
        'Daylight, rain or a falling twig could work this key. Use a button or a reed switch.',
      ),
    );
  }
  const inSight = keysInSight(design, owner.keys);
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
