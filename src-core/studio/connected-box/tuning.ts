import { formatPath, leavesOf, valueAt } from '../../base/path';
import type { Design } from '../../design/schema/design';

/** The formatted paths of the values in `after` that `before` has otherwise. */
export function changedPaths(before: Design, after: Design): string[] {
  return leavesOf(after)
    .filter(({ path, value }) => valueAt(before, path) !== value)
    .map(({ path }) => formatPath(path));
}
