/** After a glitch, a screen must soon show what that of a box without one does. */
import { isSameValue } from '../../../base/path';
import { describeDuration, quote } from '../../../base/wording';
import { weakSpotsOf } from '../../simulator/weak-spots';
import { ANSWER_MS, playOn, putBack } from '../play-on';
import { Flaw, type WatchedBox } from '../watched-box';

const RECOVERY_MS = 10_000;
/** A screen is right when it agrees at most of so many looks in a row. One that is being written lags a little. */
const LOOKS = 20;
const LEAST_AGREEING = 0.7 * LOOKS;
const LOOK_MS = 100;

export function glitchScreens(box: WatchedBox): void {
  for (const part of weakSpotsOf(box.design).screens) box.finder.make({ trouble: 'glitch', part });
}

/** Both boxes are new. The same game begins at each, and then the glitch strikes one. */
export function checkScreensRecover(twin: WatchedBox, box: WatchedBox): void {
  const { design } = box;
  for (const each of [twin, box]) {
    putBack(each);
    const goal = design.stages.length > 0 ? ['playing', 'choosing'] : ['waiting'];
    playOn(each, () => goal.includes(each.phase));
    each.bench.run(ANSWER_MS / 4);
  }
  glitchScreens(box);

  const agreements = new Map(weakSpotsOf(design).screens.map((part): [string, boolean[]] => [part, []]));
  const wrongScreen = (): string | undefined =>
    [...agreements].find(
      ([, looks]) => looks.length < LOOKS || looks.slice(-LOOKS).filter(Boolean).length < LEAST_AGREEING,
    )?.[0];
  for (let ms = 0; ms < RECOVERY_MS + LOOKS * LOOK_MS; ms += LOOK_MS) {
    for (const each of [twin, box]) each.bench.run(LOOK_MS);
    for (const [part, looks] of agreements)
      looks.push(isSameValue(twin.bench.part(part).screen, box.bench.part(part).screen));
    if (wrongScreen() === undefined) return;
  }
  const part = wrongScreen() ?? '';
  throw new Flaw(
    `A glitch on the lines of ${quote(part)} left it wrong for over ${describeDuration(RECOVERY_MS)}. Keep its leads short, and away from a lock's.`,
    ['parts', part],
  );
}
