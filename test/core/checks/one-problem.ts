import { expect, test } from 'vitest';
import { formatPath, parsePath, withValue } from '../../../src-core/base/path';
import { applyEdits } from '../../../src-core/design/file/edit-text';
import { compile } from '../../../src-core/run/compile';
import { example } from '../../support/boxes';

export const exampleWith = (name, changes) =>
  Object.entries(changes).reduce(
    (file, [path, value]) => withValue(file, parsePath(path), value),
    example(name),
  );

/** Each case changes the example so that it has one problem, in a known place. Any fix for it must work. */
export function testProblems(name, cases) {
  const named = cases.map(([severity, changes, path, words]) => ({ severity, changes, path, words }));
  test.each(named)(`${name}: $severity at $path: $words`, ({ severity, changes, path, words }) => {
    const text = JSON.stringify(exampleWith(name, changes));
    const { problems, image } = compile(text);
    expect(problems).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
    expect(formatPath(problems[0].path)).toBe(path);
    expect(image === undefined).toBe(severity === 'error');
    if (problems[0].fix) expect(compile(applyEdits(text, problems[0].fix.edits)).problems).toEqual([]);
  });
}
