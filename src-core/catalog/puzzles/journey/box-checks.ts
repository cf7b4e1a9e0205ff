import type { Path } from '../../../base/path';
import type { BoxSettings } from '../../../model/playing/bench';
import { error, type Problem, setTo, warning } from '../../../model/schema/problem';
import { beginsByItself, START_WITH_ANY_KEY } from '../shared/box-checks';
import type { JourneyStage } from './schema';

/** Its tries must not be used up with nobody there, and the box keeps the progress of only one. */
export function problemInBox(stage: JourneyStage, path: Path, box: BoxSettings): Problem | undefined {
  if (stage.tries !== undefined && beginsByItself(stage, box)) {
    return error(
      [...path, 'tries'],
      'The box would use up its tries by itself. Give it a start key.',
      START_WITH_ANY_KEY,
    );
  }
  if (stage.tries !== undefined && stage.afterFailure !== 'startOver') {
    const place = [...path, 'afterFailure'];
    return error(
      place,
      'Trying again at once would use up the tries. Let the box start over.',
      setTo('Start over', place, undefined),
    );
  }
  const isFirst = box.stages.find(({ puzzle }) => puzzle === stage.puzzle) === stage;
  if (!isFirst || (box.stages[0] !== stage && stage.places.length > 1)) {
    return error(
      path,
      'A box has one reverse geocache, and one of several places must be its first stage. Move or remove it.',
    );
  }
  if (stage.tries === undefined || box.owner) return undefined;
  return warning(
    [...path, 'tries'],
    "Once the tries are spent, the box stays shut for every finder. Add the owner's way in, which gives them back.",
  );
}
