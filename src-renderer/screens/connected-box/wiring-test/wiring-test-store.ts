/** The wiring test's answers. They outlast the page, an unplug and an upload, but not the open design. */
import { create } from 'zustand';
import type { Walk } from '../../../../src-core/studio/wiring-test/walk';
import { useDocument } from '../../../document/document-store';

interface WiringTestStore {
  /** By the board's number, since each board of a ring has wires of its own. */
  walks: Record<number, Walk>;
  lastNumber: number;
}

export const useWiringTest = create<WiringTestStore>(() => ({ walks: {}, lastNumber: 1 }));

export const keepWalk = (number: number, walk: Walk): void =>
  useWiringTest.setState(({ walks }) => ({ walks: { ...walks, [number]: walk }, lastNumber: number }));

useDocument.subscribe(({ opening }, before) => {
  if (opening !== before.opening) useWiringTest.setState(useWiringTest.getInitialState());
});
