import type { ObjectFile } from '../../model/engine/object-file';

/** The objects of `library` that `wanted` need, directly or not, in the library's order. */
export function neededObjects(wanted: readonly ObjectFile[], library: readonly ObjectFile[]): ObjectFile[] {
  const needed = new Set(wanted);
  for (const object of needed) {
    for (const symbol of object.needs) {
      const definer = [...wanted, ...library].find((candidate) => symbol in candidate.defines);
      if (definer) needed.add(definer);
    }
  }
  return library.filter((object) => needed.has(object));
}
