import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { compile } from '../../../src-core/run/compile';
import { BLANK_BOX } from '../../../src-core/studio/gallery';
import { exportSheet } from '../../../src-main/files/export-sheet';
import { exportSketch } from '../../../src-main/files/export-sketch';
import { writeOutputs } from '../../../src-main/files/outputs';
import { HandSketches } from '../../../src-main/studio/hand-sketches';
import { scratchFolder } from '../../support/scratch-folder';

const box = (fields) => compile(JSON.stringify({ ...JSON.parse(BLANK_BOX), ...fields })).design;
const [first, second] = [box({ id: 'first' }), box({ id: 'second' })];
const copyOfFirst = box({ id: 'first', sleepAfterMs: 77_000 });

let home;
let sketches;
beforeEach(() => {
  home = scratchFolder();
  sketches = new HandSketches();
});

const where = ({ path, earlierWork }) => [relative(home, path), earlierWork];
const open = async (design, folder = '') => where(await sketches.open(design, join(home, folder)));
const change = (path) => writeFileSync(join(home, path), '// mine');

test('the sketch’s own folder can be chosen, whether it is new or exported to before', async () => {
  mkdirSync(join(home, 'MyBox'));
  expect(await exportSketch(first, join(home, 'MyBox'))).toBe(join(home, 'MyBox'));
  change('MyBox/MyBox.ino');
  for (const chosen of ['', 'MyBox'])
    expect(await open(first, chosen)).toEqual(['MyBox/MyBox.ino', 'ofThisDesign']);
  expect(existsSync(join(home, 'MyBox/MyBox'))).toBe(false);
});

test('a build sheet in that folder stays', async () => {
  const sheet = await exportSheet('wiring', first, await exportSketch(first, home));
  await exportSketch(copyOfFirst, home);
  expect(existsSync(sheet)).toBe(true);
});

test('two boxes of one name each keep their own sketch', async () => {
  await open(first);
  expect(await open(second)).toEqual(['MyBox_2/MyBox_2.ino', undefined]);
  change('MyBox/MyBox.ino');
  change('MyBox_2/MyBox_2.ino');
  expect(await open(first)).toEqual(['MyBox/MyBox.ino', 'ofThisDesign']);
  expect(await open(second)).toEqual(['MyBox_2/MyBox_2.ino', 'ofThisDesign']);
  expect(await open(second, 'MyBox')).toEqual(['MyBox/MyBox.ino', 'ofAnotherDesign']);
});

test('a copy with the same id is not taken for the original', async () => {
  await open(first);
  change('MyBox/MyBox.ino');
  const found = await sketches.open(copyOfFirst, home);
  expect(found.earlierWork).toBe('ofAnotherDesign');
  expect(where(await sketches.openBeside(found.handle, copyOfFirst))).toEqual([
    'MyBox_2/MyBox_2.ino',
    undefined,
  ]);
  expect(await open(first)).toEqual(['MyBox/MyBox.ino', 'ofThisDesign']);
});

test.each(['', 'MyBox'])(
  'a sketch that 0.1.0 exported into %j, with no mark, is still found',
  async (chosen) => {
    const path = join(chosen, 'MyBox/MyBox.ino');
    mkdirSync(join(home, chosen, 'MyBox'), { recursive: true });
    await open(first, join(chosen, 'MyBox'));
    rmSync(join(home, chosen, 'MyBox/.cachesmith-box'));
    change(path);
    expect(await open(first, chosen)).toEqual([path, 'ofThisDesign']);
    expect(await open(second, chosen)).toEqual([path, 'ofAnotherDesign']);
  },
);

test('a changed sketch of an earlier release keeps the engine that it was written for', async () => {
  const folder = join(home, 'MyBox');
  const engine = { 'src/core/records.h': '// other records', 'src/core/life.cpp': '// since renamed' };
  await writeOutputs([{ folder, files: new Map(Object.entries({ 'MyBox.ino': '// old', ...engine })) }]);
  change('MyBox/MyBox.ino');
  expect(await open(first)).toEqual(['MyBox/MyBox.ino', 'ofAnotherDesign']);
  const names = readdirSync(join(folder, 'src/core')).map((name) => `src/core/${name}`);
  const found = names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(found)).toEqual(engine);
});

test('a numbered name is no longer than the Arduino IDE takes', async () => {
  const name = '1'.repeat(80);
  for (const id of ['first', 'second']) await open(box({ id, name }));
  expect(await exportSketch(box({ id: 'second', name }), home)).toBe(join(home, `Box${'1'.repeat(58)}_2`));
});
