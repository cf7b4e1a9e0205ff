import stored from '../../../../resources/engine/objects.json';
import type { ObjectFile, StoredObjectFile } from '../../../model/engine/object-file';

const fromHex = (hex: string): Uint8Array =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

export const OBJECTS: ObjectFile[] = (stored as unknown as StoredObjectFile[]).map((object) => ({
  ...object,
  sections: object.sections.map((section) => ({ ...section, bytes: fromHex(section.bytes) })),
}));
