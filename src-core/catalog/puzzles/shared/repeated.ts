import type { Path } from '../../../base/path';
import { quote } from '../../../base/wording';
import { error, type Problem } from '../../../model/schema/problem';

/** A problem for each name that an earlier one already has. */
export function checkNoneRepeated(uses: { name?: string; path: Path }[]): Problem[] {
  return uses
    .filter(({ name }, index) => name !== undefined && uses.findIndex((use) => use.name === name) < index)
    .map(({ name, path }) => error(path, `${quote(name)} already has a job in this stage. Choose another.`));
}
