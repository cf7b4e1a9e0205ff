import { expect, test } from 'vitest';
import { forBoard } from '../../../src-core/design/box/ring';
import { writeDesign } from '../../../src-core/design/file/write-design';
import { describeBackup } from '../../../src-main/flashing/backups/format';
import { built, example } from '../../support/boxes';

test('the backup of a ring’s board names its number', () => {
  const third = forBoard(built(example('ring-boards')).design, 3);
  const backup = { kind: 'design', name: 'Ring', design: writeDesign(third), tweaks: [] };
  expect(describeBackup(backup)).toBe('Board 3 of the ring "Ring"');
});
