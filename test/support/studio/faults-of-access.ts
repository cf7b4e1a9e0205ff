import axe from 'axe-core';
import { expect } from 'vitest';

/** What axe finds on the page as it is now, of any weight. */
export async function faultsOfAccess(page, within = 'body', options = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (call) => window.axe.run(...call),
    [within, { resultTypes: ['violations'], ...options }],
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Holds the editor, the top bar and the bench against axe, in both themes. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsOfAccess(page, 'main, .board-bar, .bench-area')).toEqual([]);
  }
}
