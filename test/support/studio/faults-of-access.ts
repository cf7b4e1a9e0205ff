import axe from 'axe-core';
import { expect } from 'vitest';

/** What axe finds on the page as it is now, of any weight. */
export async function faultsOfAccess(page, within = 'body') {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((selector) => window.axe.run(selector), within);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Holds the editor, the top bar and the bench against axe, in both themes. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsOfAccess(page, 'main, .board-bar, .bench-area')).toEqual([]);
  }
}
