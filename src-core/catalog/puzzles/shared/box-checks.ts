/** What several puzzles ask of the box around them. */
import type { Path } from '../../../base/path';
import { quote } from '../../../base/wording';
import type { Parts } from '../../../model/box/parts';
import type { AnyStage, BoxSettings } from '../../../model/playing/bench';
import { error, type Problem, setTo, warning } from '../../../model/schema/problem';
import { feelsKnocks } from '../../parts/roles';

export const START_WITH_ANY_KEY = setTo('Start with any key', ['startKey'], 'any');

/** Whether it begins with nobody there. */
export const beginsByItself = (stage: AnyStage, box: BoxSettings): boolean =>
  box.stages[0] === stage && box.startKey === undefined;

export const checkCanBeHeld = (key: string, path: Path, parts: Parts): Problem[] =>
  feelsKnocks(parts, key)
    ? [error(path, `${quote(key)} feels only knocks, and this key must be held. Use a button or a switch.`)]
    : [];

/** Where a lock-out would never hear of a wrong guess. */
export const warnOfGuessing = (path: Path, remedy: string, { lockOut }: BoxSettings): Problem[] =>
  lockOut ? [warning(path, `The lock-out cannot stop guessing here. ${remedy}`)] : [];
