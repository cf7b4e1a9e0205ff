import axe from 'axe-core';

/** What axe finds on the page as it is now, of any weight. */
export async function faultsOfAccess(page, within = 'body') {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((selector) => window.axe.run(selector), within);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
