import { expect, test } from 'vitest';
import { cachesmith, scratchFile, SIMON, simonWith } from './run-cli';

test('passes a good design', async () => {
  expect(await cachesmith('check', SIMON)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/no errors\. It takes \d+ of/),
  });
});

test('places an error by file, line and column', async () => {
  const file = simonWith('"D7"', '"D0"');
  const { code, stdout, stderr } = await cachesmith('check', file);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`${file}:6:32: error: `);
});

test('prints only JSON with --json', async () => {
  const bad = await cachesmith('check', '--json', simonWith('"D7"', '"D0"'));
  expect([bad.code, bad.stderr]).toEqual([1, '']);
  expect(JSON.parse(bad.stdout).problems).toContainEqual(
    expect.objectContaining({ severity: 'error', path: 'parts.top.pin', line: 6, column: 32 }),
  );
  const good = await cachesmith('check', '--json', SIMON);
  expect([good.code, JSON.parse(good.stdout).ok]).toEqual([0, true]);
});

test('says when the file is missing', async () => {
  expect(await cachesmith('check', 'absent.box.json')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no such file'),
  });
});

test("the owner's text cannot steer the terminal", async () => {
  const file = scratchFile('a\x1b[2J.box.json', '{ "format": 1, "\\u001b[2J\\u009b\\u202e": 1 }');
  for (const flags of [[], ['--json']]) {
    const { stdout, stderr } = await cachesmith('check', file, ...flags);
    expect(stdout + stderr).toContain('\\u001b[2J');
    for (const character of '\x1b\x9b\u202e') expect(stdout + stderr).not.toContain(character);
  }
});
