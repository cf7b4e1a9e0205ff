import type { KeyPlace } from '../../src-core/studio/bench-keys';
import type { Program } from '../../src-core/studio/preview';

/** What the window tells the bench's worker. It answers with a `Frame` whenever something changes. */
export type BenchCommand =
  | { do: 'follow'; program: Program }
  | { do: 'setKey'; key: KeyPlace; state: boolean | 'flipped' }
  | { do: 'restart'; cause: 'power' | 'external' }
  | { do: 'stop' };
