import type { PuzzleSheet } from '../../../model/kinds/puzzle-sheet';
import { secretOfParts } from '../../../model/playing/secret';
import type { PatternStage } from './schema';

const rangeOf = ({ dial, measured, from, to }: PatternStage['dials'][number]): string =>
  ({
    asItIs: `Bring ${dial} to between ${from} and ${to}.`,
    rise: `Raise ${dial} by ${from} to ${to} from where it started.`,
    fall: `Lower ${dial} by ${from} to ${to} from where it started.`,
  })[measured];

const keysOf = (places: PatternStage['keys']): string[] => places.map(({ key }) => key);

function answers({ keys, dials, holdMs }: PatternStage): string[] {
  const keysThatAre = (state: 'On' | 'Off'): string[] => {
    const names = keysOf(keys.filter(({ on }) => on === (state === 'On')));
    return names.length > 0 ? [`${state}: ${names.join(', ')}.`] : [];
  };
  return [
    ...keysThatAre('On'),
    ...keysThatAre('Off'),
    ...dials.map(rangeOf),
    `Hold that for ${holdMs / 1000} s.`,
  ];
}

export const sheet: PuzzleSheet<PatternStage> = {
  answers,
  secrets: ({ keys, dials }) => [
    ...[true, false].map((state) =>
      secretOfParts(keysOf(keys.filter(({ on }) => on === state)), keysOf(keys)),
    ),
    [keys.map(({ on }) => Number(on)).join('')],
    ...dials.map(({ from }) => [String(from)]),
  ],
  instructions: 'Find out what the box wants set or sensed, and keep it so for a while.',
  putBack: 'Undo whatever you set, so that the next finder has a puzzle too.',
};
