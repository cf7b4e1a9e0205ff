import { join } from 'node:path';
import { sketchName } from '../../src-core/build/sketch/write-sketch';
import type { Design } from '../../src-core/design/schema/design';
import { type SheetKind, writeSheet } from '../../src-core/run/write-sheets';
import { writeOutputs } from './outputs';

export const sheetFile = (
  kind: SheetKind,
  design: Design,
  found?: readonly string[],
): [name: string, text: string] => [
  `${sketchName(design.name)}-${kind}.html`,
  writeSheet(kind, design, found),
];

/** Returns the page's path. Throws a `WouldOverwriteError` where the owner's work is in the way. */
export async function exportSheet(
  kind: SheetKind,
  design: Design,
  folder: string,
  found?: readonly string[],
): Promise<string> {
  const [name, text] = sheetFile(kind, design, found);
  await writeOutputs([{ folder, files: new Map([[name, text]]) }]);
  return join(folder, name);
}
