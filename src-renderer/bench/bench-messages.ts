import type { Program } from '../../src-core/studio/preview';

/** What the window tells the bench's worker. It answers with a `Frame` whenever something changes. */
export type BenchCommand =
  | { do: 'follow'; program: Program }
  | { do: 'setKey'; name: string; isDown: boolean }
  | { do: 'cyclePower' }
  | { do: 'stop' };
