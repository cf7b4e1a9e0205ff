import { expect, test } from 'vitest';
import { idEdits } from '../../../src-core/design/schema/ids';

test('an id is not written into something that is no stage', () => {
  expect(idEdits({ id: 'box', stages: [5, [], {}] })).toEqual([
    { path: ['stages', 2, 'id'], value: 'stage-3' },
  ]);
});
