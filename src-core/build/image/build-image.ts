import crc32 from 'crc/calculators/crc32';
import { crc16, littleEndian } from '../../base/bytes';
import { boardOf } from '../../catalog/boards/list';
import type { Design } from '../../design/schema/design';
import type { ObjectFile } from '../../model/engine/object-file';
import { encodeRecords, type Records, tunablePathsOf } from '../records/encode';
import { arrange } from './arrange';
import { CRC_BYTES, designObject, HEADER_SYMBOL, ID_OFFSET } from './design-object';
import { drawIn, link } from './linker';

export interface Image {
  /** The flash, from address 0. */
  bytes: Uint8Array;
  /** What the running box calls itself. Never 0, which is a hand-built sketch. */
  id: number;
  flashBytes: number;
  /** Without the stack. */
  ramBytes: number;
  /** What each module takes. The design itself is the one named "design". */
  modules: { name: string; flashBytes: number; ramBytes: number }[];
  /** The values that can be tuned while it runs, as `formatPath` writes them. */
  tunablePaths: Set<string>;
}

/** The start-up code, the modules that the design uses, and the design. */
export function objectsFor(design: Design, records: Records): ObjectFile[] {
  const own = designObject(design, records);
  const { objects } = boardOf(design).processor;
  return [...arrange(drawIn([...objects.slice(0, 1), own], objects), own), own];
}

/** The design must have passed its checks. */
export function buildImage(design: Design): Image {
  const records = encodeRecords(design);
  const program = link(objectsFor(design, records));
  const { bytes, ramBytes, sizes } = program;

  const id = crc32(bytes) >>> 0 || 1;
  bytes.set(littleEndian(id, 4), program.addressOf(HEADER_SYMBOL) + ID_OFFSET);
  bytes.set(littleEndian(crc16(bytes.subarray(0, -CRC_BYTES)), CRC_BYTES), bytes.length - CRC_BYTES);

  const modules = [...sizes].map(([{ name }, size]) => ({ name, ...size }));
  return { bytes, id, flashBytes: bytes.length, ramBytes, modules, tunablePaths: tunablePathsOf(records) };
}
