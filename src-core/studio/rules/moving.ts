/** Moves steps and rules within a list and between lists. A place is the path that an item put there would have. */
import { formatPath, isWithin, type Path } from '../../base/path';
import type { Field, Shape } from '../../design/schema/shape';
import { innerListsOf, itemsIn } from '../../design/wording/in-words';
import type { Edit } from '../../model/schema/problem';
import { moveItem } from '../cues/cue-steps';

export interface Move {
  edits: Edit[];
  /** Where the item then is. */
  path: Path;
}

const indexOf = (item: Path): number => Number(item.at(-1));
export const placeAfter = (item: Path): Path => item.with(-1, indexOf(item) + 1);

/** What becomes of `path` when an item is put in at `place`, or with `by` at -1, taken out there. */
function shifted(path: Path, place: Path, by: 1 | -1): Path {
  const depth = place.length - 1;
  const isBehind = isWithin(path, place.slice(0, -1)) && Number(path[depth]) >= indexOf(place);
  return isBehind ? path.with(depth, Number(path[depth]) + by) : path;
}

/** False for the places on either side of it, and for those inside it. */
export const isElsewhere = (item: Path, place: Path): boolean =>
  !isWithin(place, item) && formatPath(place) !== formatPath(placeAfter(item));

export const copyTo = (item: Path, place: Path): Move => ({
  edits: [{ path: place, copyOf: item }],
  path: place,
});

export function moveTo(item: Path, place: Path): Move {
  if (!isElsewhere(item, place)) return { edits: [], path: item };
  const path = shifted(place, placeAfter(item), -1);
  const list = item.slice(0, -1);
  if (formatPath(list) === formatPath(place.slice(0, -1)))
    return { edits: moveItem(list, indexOf(item), indexOf(path)), path };
  return { edits: [...copyTo(item, place).edits, { path: shifted(item, place, 1), value: undefined }], path };
}

/** Those for a step, or for a rule, from the top of the screen to its foot. */
function placesIn(list: Field, wanted: Shape): Path[] {
  const holdsSuch = list.shape.kind === 'list' && list.shape.item === wanted;
  const placeAt = (index: number): Path[] => (holdsSuch ? [[...list.path, index]] : []);
  const within = (item: Field): Path[] =>
    innerListsOf(item)
      .filter(({ shape, value }) => Array.isArray(value) || (value === undefined && !shape.isOptional))
      .flatMap((inner) => placesIn(inner, wanted));
  return [...placeAt(0), ...itemsIn(list).flatMap((item, index) => [...within(item), ...placeAt(index + 1)])];
}

/** One line up or down in `root`, which is a cue or a list of rules. That may be into an `if`, or the next rule. */
export function nextPlace(root: Field, item: Field, way: 'up' | 'down'): Path | undefined {
  const places = placesIn(root, item.shape);
  const from = formatPath(way === 'up' ? item.path : placeAfter(item.path));
  return places[places.findIndex((place) => formatPath(place) === from) + (way === 'up' ? -1 : 1)];
}
