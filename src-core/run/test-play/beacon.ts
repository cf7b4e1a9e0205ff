/** What each finder does at a box that has nothing to solve and only sends its message. */
import { cueMs } from '../../catalog/steps/length';
import type { PartView } from '../../model/simulation/part-model';
import { LONGEST_WAIT_MS } from '../finder/finder';
import { LONGEST_LOOK_MS } from './await-locks';
import { refuseEndlessWaits } from './long-cues';
import { ANSWER_MS, sitOut } from './play-on';
import type { FinderName, Outcome } from './verdict';
import { Flaw, type WatchedBox } from './watched-box';

const isSending = ({ lamps, toneHz, screen }: PartView): boolean =>
  toneHz > 0 ||
  lamps.some(({ level }) => level > 0) ||
  (screen !== undefined && (Boolean(screen.lines?.join('').trim()) || screen.columns.some(Boolean)));

/** Waits for the message to begin, however late in its round, and stays for some of it. */
function watch(box: WatchedBox): void {
  const {
    bench,
    design: { cues },
  } = box;
  const roundMs = Math.min(cueMs([...cues.powerOn, ...cues.waiting]), LONGEST_WAIT_MS);
  const hasBegun = box.until(
    () => Object.values(bench.view()).some(isSending),
    () => {
      sitOut(box);
      bench.run(roundMs + ANSWER_MS);
    },
  );
  if (!hasBegun)
    throw new Flaw('The beacon showed and sounded nothing. Give it a lamp, a tone or a text.', [
      'cues',
      'waiting',
    ]);
  bench.run(Math.min(roundMs, LONGEST_LOOK_MS));
}

export function tryBeacon(finder: FinderName, box: WatchedBox): Outcome {
  if (finder === 'perfect') {
    refuseEndlessWaits(box.design);
    watch(box);
    return { text: 'Watched the beacon send its message. It has nothing to solve.' };
  }
  if (finder !== 'puller') return { text: 'Had nothing to try: a beacon sends its message to everybody.' };
  box.bench.run(ANSWER_MS);
  box.cutPower();
  watch(box);
  return { text: 'Cut the power, and the beacon began again.' };
}
