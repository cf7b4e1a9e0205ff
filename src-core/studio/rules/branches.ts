/** The `else` of an `if`. One that holds nothing but another `if` reads as "otherwise, if", so they make a chain. */
import { type Path, valueAt } from '../../base/path';
import { designShape } from '../../design/schema/design';
import { type Field, shapeAt } from '../../design/schema/shape';
import { innerListsOf, itemsIn } from '../../design/wording/in-words';
import { STEP_SHAPE } from '../../design/wording/sentence';
import type { Edit } from '../../model/schema/problem';
import { copyTo, type Move, placeAfter } from './moving';

const otherwiseOf = (step: Field): Field | undefined => innerListsOf(step)[1];

export function chainedStepOf(step: Field): Field | undefined {
  const otherwise = otherwiseOf(step);
  const [first, ...rest] = otherwise ? itemsIn(otherwise) : [];
  return first && rest.length === 0 && otherwiseOf(first) ? first : undefined;
}

function lastOfChain(step: Field): Field {
  const next = chainedStepOf(step);
  return next ? lastOfChain(next) : step;
}

export function branchOffers(step: Field): (Move & { label: string; about: string })[] {
  const [otherwise, last] = [otherwiseOf(step), otherwiseOf(lastOfChain(step))];
  if (!otherwise || !last) return [];
  // It asks about the same thing, and takes over what followed.
  const next = { ...(step.value as object), steps: [], else: otherwise.value };
  const offers = [
    {
      label: 'Otherwise, if',
      about: 'Asks again, if that was not so.',
      edits: [{ path: otherwise.path, value: [next] }],
      path: [...otherwise.path, 0],
    },
  ];
  if (last.value !== undefined) return offers;
  const about = 'Steps for when it is not so.';
  return [{ label: 'Otherwise', about, edits: [{ path: last.path, value: [] }], path: last.path }, ...offers];
}

/** The step at `path`, if it is an "otherwise, if". */
function chainedStepAt(draft: unknown, path: Path): Field | undefined {
  const holder = path.slice(0, -2);
  if (shapeAt(designShape, draft, holder) !== STEP_SHAPE) return undefined;
  const chained = chainedStepOf({ shape: STEP_SHAPE, value: valueAt(draft, holder), path: holder });
  return chained?.path.at(-2) === path.at(-2) ? chained : undefined;
}

/** Removes a step or a rule. A chain closes up behind an "otherwise, if". */
export function withoutItem(draft: unknown, path: Path): Edit[] {
  const chained = chainedStepAt(draft, path);
  return [
    chained ? { path: path.slice(0, -1), value: otherwiseOf(chained)?.value } : { path, value: undefined },
  ];
}

/** Puts a copy of a step or a rule after it. That of an "otherwise, if" is the next in its chain. */
export function doubled(draft: unknown, path: Path): Move {
  const chained = chainedStepAt(draft, path);
  const otherwise = chained && otherwiseOf(chained);
  if (!otherwise) return copyTo(path, placeAfter(path));
  return { edits: [{ path: otherwise.path, value: [chained.value] }], path: [...otherwise.path, 0] };
}
