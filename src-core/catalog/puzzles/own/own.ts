import type { PuzzleKind } from '../../../model/kinds/puzzle-kind';
import { BoxMisbehaved } from '../../../model/playing/finder';
import * as fields from '../../../model/records/field-types';
import { record } from '../../../model/records/record-type';
import { keysOfRules } from '../../rules/keys';
import { firstRules } from './first-rules';
import { ownSchema, type OwnStage } from './schema';

const keys = ({ rules }: OwnStage): string[] => keysOfRules(rules);

function play(): void {
  throw new BoxMisbehaved('The finder knows no way to win it.');
}

export const own: PuzzleKind<OwnStage> = {
  schema: ownSchema,
  record: record('Own', 'A stage that has nothing but its rules.', {
    keys: {
      ...fields.list(fields.role('key', ''), 'those by which a finder can choose it'),
      derive: (stage) => keys(stage as OwnStage),
    },
  }),
  sheet: {
    answers: () => [],
    secrets: () => [],
    instructions: 'Watch what the box does, and try its controls.',
  },
  values: [],
  isMadeOfRules: true,
  startWith: firstRules,
  check: () => [],
  keys,
  play,
  blunder: play,
};
