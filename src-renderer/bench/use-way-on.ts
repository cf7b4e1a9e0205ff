import { useEffect, useState } from 'react';
import { askForGlimpse, useBench } from './bench-store';
import WayWorker from './way-worker?worker';

const LOOK_AGAIN_MS = 200;
/** An answer that has been kept waiting for so long may be out of date. */
const STALE_AFTER_MS = 700;
const SEARCHING = ['Searching…'];
const FAULT = ['The search met a fault in the studio.'];

/** How to win from here, in sentences. It follows the game for as long as it `isWanted`. */
export function useWayOn(isWanted: boolean): string[] {
  const design = useBench((state) => state.design);
  const [lines, setLines] = useState(SEARCHING);
  useEffect(() => {
    if (!isWanted) return undefined;
    const worker = new WayWorker();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const later = (ms: number, action: () => void): void => {
      clearTimeout(timer);
      timer = setTimeout(action, ms);
    };
    worker.onerror = () => setLines(FAULT);
    worker.onmessage = ({ data }: MessageEvent<string[]>) => {
      setLines(data);
      later(LOOK_AGAIN_MS, askForGlimpse);
    };
    const stopListening = useBench.subscribe(({ glimpse }, before) => {
      if (!glimpse || glimpse === before.glimpse) return;
      worker.postMessage(glimpse);
      later(STALE_AFTER_MS, () => setLines(SEARCHING));
    });
    // By then an edit has reached the box.
    later(LOOK_AGAIN_MS, askForGlimpse);
    return () => {
      clearTimeout(timer);
      stopListening();
      worker.terminate();
      setLines(SEARCHING);
    };
  }, [isWanted, design]);
  return lines;
}
