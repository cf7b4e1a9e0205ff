import type { ObjectFile } from '../../model/engine/object-file';

/** The objects of `library` that `wanted` need, directly or not, in the library's order. */
export function drawIn(wanted: readonly ObjectFile[], library: readonly ObjectFile[]): ObjectFile[] {
  const drawn = new Set(wanted);
  for (const object of drawn) {
    for (const symbol of object.needs) {
      const definer = [...wanted, ...library].find((candidate) => symbol in candidate.defines);
      if (definer) drawn.add(definer);
    }
  }
  return library.filter((object) => drawn.has(object));
}
