import { applyEdits } from '../../src-core/design/file/edit-text';
import type { Edit } from '../../src-core/model/schema/problem';

/** Makes a design a box of its own, which takes over no other's play log or taught answer. */
export const newIdEdit = (): Edit => ({ path: ['id'], value: crypto.randomUUID().slice(0, 13) });

export const asNewBox = (text: string): string => applyEdits(text, [newIdEdit()]);
