/** Takes a part out of a design, with all that could not work without it. */
import { type Path, valueAt, withValue } from '../../base/path';
import { STEP_KINDS } from '../../catalog/steps/list';
import { ANY_KEY, designShape } from '../../design/schema/design';
import { namesIn } from '../../design/schema/draft';
import {
  childShape,
  type Field,
  fieldsIn,
  resolveVariant,
  type Shape,
  shapeAt,
} from '../../design/schema/shape';
import type { Edit } from '../../model/schema/problem';
import { STEP_SHAPE } from '../cues/cue-steps';
import { choicesFor } from './relevance';
import { changesFrom, type Removal } from './removal-changes';

/** A stage is never removed with a part. If it has too few left, its problem says so. */
export function removePart(draft: unknown, name: string): Removal {
  // What goes is first only blanked, so that every path keeps its meaning until the end.
  let left = withValue(draft, ['parts', name], undefined);
  for (let doomed; (doomed = nextToGo(draft, left)).length > 0;)
    left = doomed.reduceRight((rest, path) => withValue(rest, path, undefined), left);

  const isLeft = (path: Path): boolean => valueAt(left, path) !== undefined;
  const gone = [...fieldsIn(designShape, draft)].filter(
    ({ path }) => !isLeft(path) && isLeft(path.slice(0, -1)),
  );
  const standIn = ({ shape }: Field): unknown =>
    Object.hasOwn(shape.labels, ANY_KEY) && namesIn(left, 'key').length > 0 ? ANY_KEY : undefined;
  const place = ['lid', 'places', name];
  const losses = gone.map((field) => ({ path: field.path, value: standIn(field) }));
  return {
    edits: [
      ...timesForLostTexts(draft, left),
      ...losses.toReversed(),
      ...(isLeft(place) ? [{ path: place, value: undefined }] : []),
    ],
    changes: changesFrom(
      draft,
      losses.filter(({ path }) => path[0] !== 'parts'),
    ),
  };
}

function nextToGo(draft: unknown, left: unknown): Path[] {
  const lost = (role: 'voice' | 'screen' | 'key'): boolean =>
    namesIn(draft, role).length > 0 && namesIn(left, role).length === 0;
  const [isMute, isBlind, isKeyless] = [lost('voice'), lost('screen'), lost('key')];

  const mustGo = (field: Field): boolean => {
    const { shape, value, path } = field;
    if (path[0] === 'parts' || path.length === 0) return false;
    const hasLost = (guard: Path): boolean =>
      valueAt(draft, guard) !== undefined && valueAt(left, guard) === undefined;
    // What a key guarded goes with it, or every finder would get it.
    if (shape.hints.guardedBy && hasLost([...path.slice(0, -1), shape.hints.guardedBy])) return true;
    const step = shape === STEP_SHAPE ? STEP_KINDS[String(valueAt(value, ['do']))] : undefined;
    if (step?.condition && hasLost([...path, 'key'])) return true;
    if (shape.kind === 'part') {
      const isChoice = (design: unknown): boolean => choicesFor(shape, design, path).includes(String(value));
      return value === ANY_KEY ? isKeyless : isChoice(draft) && !isChoice(left);
    }
    if (path.at(-1) === 'toneHz') return isMute;
    if (path.at(-1) === 'until') return isKeyless;
    if (path.at(-1) === 'text')
      return isBlind && shapeAt(designShape, left, [...path.slice(0, -1), 'screen']) !== undefined;
    const isStage = path[0] === 'stages' && path.length === 2;
    const before = valueAt(draft, path);
    return !isStage && value !== before && (lacksWhatItNeeds(field, before) || doesNothing(field));
  };
  return [...fieldsIn(designShape, left)].filter(mustGo).map(({ path }) => path);
}

const isEmpty = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.every((item) => item === undefined));

/** Such as a signal without its key, or a repeat with no step left. */
function lacksWhatItNeeds({ shape, value }: Field, before: unknown): boolean {
  const group = resolveVariant(shape, value);
  return Object.entries(group.kind === 'group' ? group.fields : {}).some(([name, field]) => {
    const isNeeded =
      !field.isOptional && field.default === undefined && (field.kind !== 'list' || field.min > 0);
    return isNeeded && isEmpty(valueAt(value, [name])) && !isEmpty(valueAt(before, [name]));
  });
}

/** A step with nothing left to see or hear. One with a time of its own stays, to keep the rhythm. */
function doesNothing({ shape, value }: Field): boolean {
  if (shape !== STEP_SHAPE || valueAt(value, ['ms']) !== undefined || valueAt(value, ['until'])) return false;
  const isShownText = childShape(shape, value, 'screen') && valueAt(value, ['text']);
  const hasOutput = [...fieldsIn(shape, value)].some(
    (field) =>
      (field.shape.kind === 'part' && field.shape.role !== 'voice') ||
      field.path.at(-1) === 'toneHz' ||
      (field.shape === STEP_SHAPE && field.path.length > 0),
  );
  return !hasOutput && !isShownText;
}

/** A step that lasted as long as its text, or until a key, now needs a time. */
function timesForLostTexts(draft: unknown, left: unknown): Edit[] {
  const hasEnd = (step: unknown): boolean =>
    ['ms', 'until', 'text'].some((name) => valueAt(step, [name]) !== undefined);
  return [...fieldsIn(designShape, left)].flatMap(({ shape, value, path }) => {
    const time: Shape | undefined = shape === STEP_SHAPE ? childShape(shape, value, 'ms') : undefined;
    return time && !hasEnd(value) && hasEnd(valueAt(draft, path))
      ? { path: [...path, 'ms'], value: time.suggested }
      : [];
  });
}
