import { quote } from '../common/wording';
import { unusedName } from '../design/draft';
import { NOT_CHOSEN } from '../design/fields';
import { error, type Fix, type Problem, warning } from '../design/problem';
import { isSpringy, namesFor, partOf } from '../design/roles';
import { ANY_KEY, type Design, designShape } from '../design/schema';
import { fieldsIn } from '../design/shape';
import { kindOfStage } from '../puzzles/kinds';
import { freePins, pinUses } from './pins';

/** One in this many: a finder makes a few hundred presses in a visit. */
const LEAST_ODDS = 100_000;

/** Those that a design or a draft names anywhere but in the owner's way in. */
export const keysInPlay = (design: unknown): unknown[] =>
  [...fieldsIn(designShape, design)]
    .filter(({ shape, path }) => shape.kind === 'part' && shape.role === 'key' && path[0] !== 'owner')
    .map(({ value }) => value);

/** A key that is one end of a larger part is on a keypad or a module, in plain sight. */
const isOnPanel = (key: string): boolean => key.includes('.');

/** Those that a finder can be expected to try. */
export function keysInSight(design: Design, secret: readonly string[]): string[] {
  const inPlay = new Set(keysInPlay(design));
  const keys = namesFor(design.parts, 'key');
  const hasNoOther = inPlay.has(ANY_KEY) && keys.every((key) => secret.includes(key));
  return keys.filter((key) => hasNoOther || inPlay.has(key) || isOnPanel(key));
}

function addHiddenReed(design: Design): Fix | undefined {
  const [pin] = freePins(design.board, pinUses(design));
  const name = unusedName(design, 'hidden');
  const edits = [
    { path: ['parts', name], value: { type: 'reed', pin } },
    { path: ['owner', 'keys'], value: [name] },
  ];
  return pin === undefined ? undefined : { label: 'Use a new, hidden reed switch', edits };
}

/** Where any key starts the box, a button that has no other job may be the one that finders start it with. */
function isTheOnlyButton({ parts, startKey }: Design, secret: readonly string[]): boolean {
  const buttons = namesFor(parts, 'key').filter((key) => isSpringy(parts, key) && !isOnPanel(key));
  return startKey === ANY_KEY && buttons.length === 1 && secret.every((key) => key === buttons[0]);
}

export function checkOwner(design: Design): Problem[] {
  const { owner, stages } = design;
  if (!owner) return [];
  const unchosen = owner.keys.indexOf(NOT_CHOSEN);
  if (unchosen >= 0) {
    const message = 'Choose the key that lets you in: a hidden one, or several in a secret order.';
    return [
      error(
        ['owner', 'keys', unchosen],
        message,
        owner.keys.length === 1 ? addHiddenReed(design) : undefined,
      ),
    ];
  }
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
  } else if (problems.length === 0 && isTheOnlyButton(design, owner.keys)) {
    const message = `${quote(owner.keys[0])} is the box's only button, and any key starts it, so a finder who starts with it opens the lock. Use a hidden key, or choose another start key.`;
    problems.push(warning(['owner', 'keys'], message, addHiddenReed(design)));
  }

  const stage = stages[owner.teaches - 1];
  if (owner.teachKey !== undefined && !(stage && kindOfStage(stage).canLearn?.(stage))) {
    const message =
      'Only a knock stage, or a code stage with no random code, can be taught. Give the number of one.';
    problems.push(error(['owner', 'teaches'], message));
  }
  return problems;
}
