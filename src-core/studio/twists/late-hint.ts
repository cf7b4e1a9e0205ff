import type { Path } from '../../base/path';
import type { Stage } from '../../catalog/puzzles/list';
import { conditionOf } from '../../catalog/steps/list';
import { alwaysEnds } from '../../design/box/verdicts';
import type { Design } from '../../design/schema/design';
import { freeSignaller, onScreen } from './outlets';
import { NO_STAGE, refuse, type Twist } from './twist';

const AFTER_MINUTES = 2;

export const lateHint: Twist = {
  name: 'A hint after a while',
  about: 'A finder who is still trying after two minutes gets a hint, and again every minute.',
  offerFor(design) {
    if (design.stages.length === 0) return NO_STAGE;
    if (!design.stages.some(wantsHint))
      return refuse('Every stage already has a rule that asks for the minutes.');

    const rules = design.stages.flatMap((stage, index) => {
      const hint = wantsHint(stage) ? hintFor(design, stage) : undefined;
      const path: Path = ['stages', index, 'rules', stage.rules?.length ?? 0];
      return hint ? { path, insert: ruleFor(hint) } : [];
    });
    const [first] = rules;
    if (!first) {
      return refuse(
        'A hint needs a screen, or a lamp or speaker that the puzzle does not use. Add one under Parts and pins.',
      );
    }
    const whose = rules.length === 1 ? 'the new rule' : `the new rule of each of the ${rules.length} stages`;
    return {
      edits: rules,
      path: [...first.path, 'steps', 0, 'steps', 0, 'text'],
      note: `Type your own hint in ${whose}. The minutes count from when the box was switched on or woken.`,
    };
  },
};

/** Not if it has one, or if it ends as it starts. */
const wantsHint = ({ rules = [] }: Stage): boolean =>
  !rules.some(
    ({ when, steps }) =>
      steps.some((step) => conditionOf(step)?.value === 'minutes') || (when === 'start' && alwaysEnds(steps)),
  );

function hintFor(design: Design, stage: Stage): object | undefined {
  const signaller = freeSignaller(design, [stage]);
  return onScreen(design, 'Hint:\nread the lid') ?? (signaller && { do: 'morse', text: 'LID', ...signaller });
}

/** It goes by the box's minutes, since a rule's own time begins again with each try. */
const ruleFor = (hint: object): object => ({
  when: 'change',
  value: 'minutes',
  steps: [{ do: 'if', value: 'minutes', atLeast: AFTER_MINUTES, steps: [hint] }],
});
