import stored from '../../../resources/engine/objects.json';
import type { ObjectFile, StoredObjectFile } from './object-file';

const fromHex = (hex: string): Uint8Array =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** The start-up code, then every module of the engine, then what they use of the compiler's libraries. */
export const ENGINE: ObjectFile[] = (stored as unknown as StoredObjectFile[]).map((object) => ({
  ...object,
  sections: object.sections.map((section) => ({ ...section, bytes: fromHex(section.bytes) })),
}));
