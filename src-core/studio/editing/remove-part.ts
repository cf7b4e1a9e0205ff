import { valueAt } from '../../base/path';
import type { Removal } from './removal-changes';
import { removeWithUses } from './remove-with-uses';
import { dialValuesOf } from './value-uses';

export function removePart(draft: unknown, name: string): Removal {
  const { edits, changes } = removeWithUses(draft, ['parts', name], { values: dialValuesOf(draft, name) });
  const place = ['lid', 'places', name];
  const offLid = valueAt(draft, place) === undefined ? [] : [{ path: place, value: undefined }];
  return { edits: [...edits, ...offLid], changes };
}
