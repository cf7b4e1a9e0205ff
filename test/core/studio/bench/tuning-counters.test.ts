import { expect, test } from 'vitest';
import { Preview } from '../../../../src-core/studio/bench/preview';
import { differencesBetween } from '../../../../src-core/studio/connected-box/differences';
import { built } from '../../../support/boxes';
import { keeper } from '../../../support/kept';

function keeperWith(change) {
  const file = keeper();
  change(file);
  return built(file);
}

const belowZero = (file) => {
  file.counters.debt.start = -9;
  file.rules[0].steps[0].add = -2;
};

async function expectToSay(preview, text) {
  const said = () => preview.frame.boards[0].screen.screen.lines[0].trim();
  for (let ms = 0; ms < 2000 && said() !== text; ms += 4) {
    preview.run(4);
    await new Promise(setImmediate);
  }
  expect(said()).toBe(text);
}

test('the bench takes negative numbers and the start of a kept counter with no restart, and keeps them', async () => {
  const preview = new Preview(built(keeper()));
  await expectToSay(preview, '0 7 -5');
  preview.follow(keeperWith(belowZero));
  await expectToSay(preview, '0 7 -9');
  for (const isDown of [true, false]) preview.setKey({ board: 0, name: 'up' }, isDown);
  await expectToSay(preview, '-2 8 -9');
  expect(preview.frame.starts).toBe(1);
  preview.restart('power');
  await expectToSay(preview, '-2 7 -9');
});

test("a value's name in place of a number needs an upload, either way, and a stage's name does not", () => {
  const [before, after] = [
    built(keeper()).design,
    keeperWith((file) => {
      belowZero(file);
      file.rules[1].steps[0].subtract = 'plain';
      file.stages[0].name = 'Gate';
    }).design,
  ];
  const kindsOf = (...designs) => differencesBetween(...designs).map(({ path, kind }) => [path.at(-1), kind]);
  const kinds = [
    ['subtract', 'needsUpload'],
    ['start', 'tunable'],
    ['add', 'tunable'],
    ['name', 'detail'],
  ];
  expect([kindsOf(before, after), kindsOf(after, before)]).toEqual([kinds, kinds]);
});
