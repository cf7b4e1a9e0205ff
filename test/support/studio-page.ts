import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findProgram } from './needs';
import { startHost } from './studio-host';

const PATIENCE_MS = 60_000;

let launched;
afterAll(async () => (await launched)?.close());

/** The studio in Chromium. The test fails if the page throws, logs an error or breaks its security policy. */
export async function openStudio({ beforeLoad = undefined, colorScheme = 'light', ...options } = {}) {
  const host = await startHost(options);
  launched ??= chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const context = await (await launched).newContext({ viewport: { width: 1280, height: 720 }, colorScheme });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(host.address).origin) complaints.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(complaints.filter((text) => !text.includes('net::ERR_'))).toEqual([]);
  });
  if (beforeLoad) await page.addInitScript(beforeLoad);
  await page.goto(host.address);
  await page.getByRole('banner').waitFor();
  return { ...host, page, ...actionsOn(page) };
}

function actionsOn(page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const field = (name) =>
    page.getByRole('main').getByLabel(name, { exact: true }).and(page.locator('input, select, textarea'));
  const dialog = page.getByRole('dialog').last();
  const bench = page.getByRole('region', { name: 'Bench' });
  const boardStatus = page.getByRole('status', { name: 'Board' });
  return {
    button,
    field,
    dialog,
    bench,
    boardStatus,
    problems: page.getByRole('region', { name: 'Problems' }),
    goTo: (name) =>
      page
        .getByRole('navigation')
        .getByRole('button', { name: new RegExp(`^${name}`) })
        .first()
        .click(),
    async type(name, text) {
      await field(name).fill(String(text));
      await field(name).press('Enter');
    },
    /** With the mouse, through many values, to a share of the track. */
    async drag(name, share) {
      const slider = field(`${name}, slider`);
      await slider.hover();
      const { x, y, width, height } = await slider.boundingBox();
      await page.mouse.down();
      await page.mouse.move(x + width * share, y + height / 2, { steps: 12 });
      await page.mouse.up();
      return Number(await field(name).inputValue());
    },
    async save() {
      await button('Save').click();
      await page.getByText('Saved', { exact: true }).waitFor();
    },
    async typePort(port, action) {
      await dialog.getByLabel('Or type its port').fill(port);
      await button(action, dialog).click();
    },
    /** Logs each change in the words under the parts, as "topLight on", so that no flash is missed. */
    async watchBench() {
      await bench.locator('[data-part]').first().waitFor();
      const log = await bench.evaluateHandle((panel) => {
        const seen = [];
        const last = new Map();
        const look = () => {
          for (const part of panel.querySelectorAll('[data-part]')) {
            const state = part.querySelector('.part-state').textContent;
            if (last.get(part.dataset.part) !== state) seen.push(`${part.dataset.part} ${state}`);
            last.set(part.dataset.part, state);
          }
        };
        new MutationObserver(look).observe(panel, { subtree: true, childList: true, characterData: true });
        look();
        return seen;
      });
      let read = 0;
      return {
        /** Waits for the next change that matches this pattern, and returns all since the last call, up to it. */
        async until(change) {
          const found = await page.waitForFunction(
            ([seen, wanted, from]) =>
              seen.findIndex((entry, at) => at >= from && new RegExp(`^${wanted}$`).test(entry)) + 1,
            [log, change, read],
            { polling: 20 },
          );
          const from = read;
          read = await found.jsonValue();
          return (await log.jsonValue()).slice(from, read);
        },
      };
    },
  };
}

/** The last note of the Simon box's waiting cue. A pitch is measured, and so may be a little off. */
export const WAITING_ENDS = 'speaker 49\\d Hz';

/** The keys for the last `length` lamps that flashed, in the Simon box. */
export const keysShown = (changes, length) =>
  changes.flatMap((change) => /^(\w+)Light on$/.exec(change)?.[1] ?? []).slice(-length);

/** A Simon box that starts at once, never hurries the finder, and has one short level. */
export function quickSimon(simonText, level = { length: 3, showMs: 150, gapMs: 150 }) {
  const design = JSON.parse(simonText);
  const [stage] = design.stages;
  Object.assign(stage, { levels: [level], pressTimeoutMs: 'never' });
  stage.cues.intro = [{ do: 'wait', ms: 300 }];
  Object.assign(design.cues, { powerOn: [], reward: [{ do: 'open', lock: 'latch' }] });
  return JSON.stringify({ ...design, sleepAfterMs: 'never' }, undefined, 2);
}
