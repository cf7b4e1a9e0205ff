import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PART_KINDS } from '../../src-core/catalog/parts/list';
import { PUZZLE_KINDS } from '../../src-core/catalog/puzzles/list';
import { STEP_KINDS } from '../../src-core/catalog/steps/list';

const exists = (...path) => existsSync(join(import.meta.dirname, '../..', ...path));
const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

describe.each([
  ['parts', 'type', PART_KINDS],
  ['steps', 'do', STEP_KINDS],
  ['puzzles', 'puzzle', PUZZLE_KINDS],
])('the list of %s', (list, tag, kinds) => {
  const entries = Object.entries(kinds);

  test('has each under the name that a design gives it', () => {
    expect(entries.map(([, { schema }]) => schema.shape[tag].value)).toEqual(Object.keys(kinds));
  });

  test('has each in a folder of that name', () => {
    const folders = Object.keys(kinds).map(kebabCase);
    expect(folders.filter((name) => !exists('src-core/catalog', list, name, `${name}.ts`))).toEqual([]);
  });

  test('has its C++ in a file of that name, unless several share one module', () => {
    const alone = entries.filter(
      ([, kind]) => entries.filter(([, { record }]) => record === kind.record).length === 1,
    );
    const files = alone.map(([name]) => `${kebabCase(name)}.cpp`);
    expect(files.filter((file) => !exists('arduino-templates', list, file))).toEqual([]);
  });
});

test('each part has its drawing in a folder of its name', () => {
  const folders = Object.keys(PART_KINDS).map(kebabCase);
  expect(folders.filter((name) => !exists('src-renderer/parts', name, 'drawing.tsx'))).toEqual([]);
});
