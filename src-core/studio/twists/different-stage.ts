import { endlessStageOf } from '../../catalog/puzzles/list';
import { hasBranches } from '../../design/box/verdicts';
import type { Design } from '../../design/schema/design';
import { idEdits, stageIds } from '../../design/schema/ids';
import { TO_THE_REWARD } from '../../model/cues/step';
import { freeCounterName, insertAt, refuse, type Twist } from './twist';

export const differentStage: Twist = {
  name: 'A different stage each time',
  about: 'Each finder plays only one of the stages, and the next finder gets the next one.',
  offerFor(design) {
    const { stages, rules = [], stageOrder } = design;
    if (stages.length < 2) return refuse('This takes two stages or more. Add another first.');
    const endless = endlessStageOf(stages);
    if (endless >= 0)
      return refuse(`Stage ${endless + 1} has no end, so its finder could not win. Give it a last round.`);
    if (hasBranches(design)) return refuse('Steps of this box already choose which stage is played.');

    const counter = freeCounterName(design, 'turn');
    const isReordered = stageOrder !== 'inOrder';
    const common = [
      ...idEdits(design),
      ...(isReordered ? [{ path: ['stageOrder'], value: 'inOrder' }] : []),
      { path: ['counters', counter], value: {} },
      ...stages.map(({ cues }, index) => ({
        path: ['stages', index, 'cues', 'won', cues.won.length],
        insert: { do: 'go', stage: TO_THE_REWARD },
      })),
    ];
    const how = `by the number of finds, and each stage's Solved now goes to the reward.${isReordered ? ' Finders no longer choose a stage.' : ''}`;
    const path = ['rules', rules.length];
    const intro = ['stages', 0, 'cues', 'intro'];
    return {
      edits: [...common, { path, insert: { when: 'start', steps: picking(design, counter, 0) } }],
      path,
      note: `This rule picks the stage ${how}`,
      smaller: {
        edits: [...common, ...insertAt(intro, 0, picking(design, counter, 1))],
        path: [...intro, 0],
        note: `The board has no room for a rule, so the Intro of the first stage picks the stage. It goes ${how}`,
      },
    };
  },
};

/** By the finds and not by chance, so that nobody gets an easier stage by failing or by cutting the power. */
const picking = (design: Design, counter: string, firstIndex: number): object[] => [
  { do: 'set', counter, to: 'finder' },
  { do: 'set', counter, remainderBy: design.stages.length },
  ...stageIds(design)
    .map((stage, index) => ({ do: 'if', value: counter, equals: index, steps: [{ do: 'go', stage }] }))
    .slice(firstIndex),
];
