/** The other ways to put a step or a rule: "add" for "set", or "is held" for "is pressed". */
import { valueAt } from '../../base/path';
import type { Field, Shape } from '../../design/schema/shape';
import { lineInWords } from '../../design/wording/in-words';
import { fieldShapesOf, sentenceOf, STEP_SHAPE, type Way, waysOf } from '../../design/wording/sentence';
import type { Edit } from '../../model/schema/problem';
import { freshValue } from '../editing/fresh-value';
import { lackFor } from './new-step';

export interface Rewording {
  words: string;
  isPresent: boolean;
  edits: Edit[];
}

type Fields = Record<string, unknown>;

/** A step keeps its kind. A rule can become one of any other kind, and keeps its steps. */
export function rewordings(draft: unknown, item: Field): Rewording[] {
  const { shape, path } = item;
  const present = sentenceOf(item);
  if (shape.kind !== 'variant' || !present) return [];
  const before = item.value as Fields;
  const tags = shape === STEP_SHAPE ? [present.tag] : Object.keys(shape.variants);
  return tags.flatMap((tag) => {
    if (tag !== present.tag && lackFor(draft, shape.variants[tag] as Shape)) return [];
    const retagged = { ...item, value: { ...before, [shape.tag]: tag } };
    return waysOf(retagged).map((way) => {
      const isPresent = tag === present.tag && way.fields.join() === present.fields.join();
      const after = { ...retagged.value, ...fieldsFor(draft, item, retagged, way) };
      return {
        words: lineInWords(draft, { ...item, value: after }, way),
        isPresent,
        edits: Object.entries(after)
          .filter(([name, value]) => value !== before[name])
          .map(([name, value]) => ({ path: [...path, name], value })),
      };
    });
  });
}

/** Those that `way` needs, and `undefined` for those of the other ways. */
function fieldsFor(draft: unknown, item: Field, retagged: Field, way: Way): Fields {
  const [old, shapes] = [fieldShapesOf(item), fieldShapesOf(retagged)];
  const has = (name: string): boolean => valueAt(item.value, [name]) !== undefined;
  const dropped = [...new Set(waysOf(item).flatMap(({ fields }) => fields))].filter(
    (name) => has(name) && !way.fields.includes(name),
  );
  const needed = way.fields.filter((name) => !has(name) && shapes[name]?.default === undefined);

  // "At least 5" becomes "at most 5", and "between 5 and 5". A number that nobody chose does not carry over.
  const chosen = (sentenceOf(item)?.fields ?? [])
    .filter((name) => old[name]?.kind === 'number' && valueAt(item.value, [name]) !== old[name].suggested)
    .map((name) => valueAt(item.value, [name]));
  const carries =
    chosen.length === 1 && needed.filter((name) => shapes[name]?.kind === 'number').length === 1;
  const fill = (name: string): unknown =>
    carries && shapes[name]?.kind === 'number' ? chosen[0] : freshValue(shapes[name] as Shape, draft);
  return Object.fromEntries([
    ...dropped.map((name): [string, unknown] => [name, undefined]),
    ...needed.map((name): [string, unknown] => [name, fill(name)]),
  ]);
}
