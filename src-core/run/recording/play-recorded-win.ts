import type { Image } from '../../build/image/build-image';
import type { Design } from '../../design/schema/design';
import { BoxMisbehaved } from '../../model/playing/finder';
import { Finder, STEADY_HANDS } from '../finder/finder';
import type { Bench } from '../simulator/bench';
import { Probe } from '../simulator/probe';
import { Rig } from '../simulator/rig';
import { describeLoss, Playback } from './playback';

/** Its message says why, and what to do. */
export class RecordingLost extends BoxMisbehaved {}

/**
 * Plays the design's recorded win from where the box is now, which may be its power-up or the start of any stage in
 * it. Returns as the reward begins, and may be cut short before. The finder needs a probe.
 */
export function playRecordedWin(finder: Finder): void {
  const { bench, probe } = finder;
  if (!bench.design.recordedWin || !probe)
    throw new TypeError('This takes a recorded win, and a finder with a probe.');
  const playback = new Playback(finder, probe);
  try {
    bench.runUntil(() => playback.ending !== undefined, Infinity);
  } finally {
    playback.stop();
  }
  if (playback.ending?.isWon === false) throw new RecordingLost(describeLoss(playback.ending.why));
}

/** Tries it on a new box. Nothing if it still wins. */
export function whyRecordingLoses(design: Design, image: Image): string | undefined {
  const probe = new Probe(image);
  const { benches } = Rig.of(design, { flash: image.bytes, onStart: probe.attach });
  try {
    playRecordedWin(new Finder(benches[0] as Bench, STEADY_HANDS, { benches, probe }));
  } catch (thrown) {
    if (thrown instanceof RecordingLost) return thrown.message;
    throw thrown;
  }
  return undefined;
}
