import { littleEndian } from '../../src-core/base/bytes';
import { boxTagOf, stageTagsOf } from '../../src-core/design/schema/ids';

/** A log of 14 games: 3 won, and 11 lost in the fourth level of the first stage. */
export const playedLog = (design) =>
  Uint8Array.from([
    ...[boxTagOf(design), 20, 14, 3].flatMap((count) => littleEndian(count, 4)),
    ...[5, 0, stageTagsOf(design)[0]].flatMap((count) => littleEndian(count, 2)),
    ...[3, 11, 0],
  ]);
