/** Settings that a tick has taken out of the design. They come back with it, for as long as the design is open. */
import { formatPath, type Path, valueAt } from '../../src-core/base/path';
import type { Edit } from '../../src-core/model/schema/problem';
import { edit, useDocument } from '../document/document-store';

const kept = new Map<string, unknown>();

/** A stage goes by its id, so that its settings follow it when it is moved. */
function keyOf(path: Path): string {
  const { opening, compiled } = useDocument.getState();
  const stageId = path[0] === 'stages' && valueAt(compiled.draft, [...path.slice(0, 2), 'id']);
  return formatPath([opening, ...(typeof stageId === 'string' ? path.with(1, stageId) : path)]);
}

/** Makes the edits, and keeps the values that they replace. */
export function editAndSetAside(edits: readonly Edit[]): void {
  const { draft } = useDocument.getState().compiled;
  // First, since a stage has no id before the design's first edit.
  edit(edits);
  for (const { path } of edits) kept.set(keyOf(path), valueAt(draft, path));
}

export const setAsideAt = (path: Path): unknown => kept.get(keyOf(path));
