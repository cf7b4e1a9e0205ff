/** `npm run pictures`: follows docs/first-box.md and plays a box of rules in the built studio, to retake docs/pictures. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { lacksVirtualBoard, startVirtualBoard } from '../support/board/virtual-board';
import { findProgram, lacks } from '../support/needs';
import { actionsOn } from '../support/studio/actions';
import { spawnStudio } from '../support/studio/process';

const PICTURES = join(import.meta.dirname, '../../docs/pictures');
const WINDOW = { width: 1280, height: 720 };

/** The top of the window's middle column. */
const middle = (height) => ({ x: 208, y: 52, width: 701, height });

const cameraOn = (page) => async (name, clip?) => {
  await page.mouse.move(0, 0);
  const input = await page.screenshot({ clip, animations: 'disabled' });
  writeFileSync(join(PICTURES, `${name}.png`), execFileSync('pngquant', ['--nofs', '128', '-'], { input }));
};

async function showRules(page) {
  const { button, bench } = actionsOn(page);
  const awaitScreen = (words) => bench.getByRole('img', { name: words }).waitFor();
  await button('Rock, paper, scissors').click();
  await awaitScreen('Press a button');
  await button('rock', bench).click();
  await awaitScreen('First to five');
  await button('paper', bench).click();
  await awaitScreen('I had');
  await cameraOn(page)('rules');
}

async function followFirstBox(page, port) {
  const { button, field, type, drag, goTo, dialog, bench, boardStatus, typePort } = actionsOn(page);
  const take = cameraOn(page);

  await button('Four-button memory').evaluate((card) => card.closest('li').scrollIntoView({ block: 'end' }));
  await take('start');
  await button('Four-button memory').click();

  await type('Length of level 1', 3);
  await bench.getByText('Show the answer').click();
  await bench.getByText(/26\d Hz/).waitFor();
  await button('top', bench).click();
  await bench.getByText('Wait for your turn').waitFor();
  await take('studio');

  await goTo('Reward');
  await button('Add Morse').click();
  await field('Text').fill('WELL DONE');
  await page.locator('.timeline .block').nth(4).dragTo(page.locator('.timeline .block').nth(2));
  await page.getByRole('main').getByRole('heading', { name: 'Reward' }).scrollIntoViewIfNeeded();
  await take('morse', middle(524));

  await button('Save').click();
  await dialog.getByLabel('File name').fill('oak');
  await button('Save', dialog).click();

  await goTo('Test play');
  await button('Let them play').click();
  await page.getByText('nothing else reached it').waitFor();
  await take('test-play', middle(525));

  await goTo('Battery');
  await page.getByText('Finds to a battery', { exact: true }).waitFor();
  await take('battery', middle(410));

  await goTo('Wiring');
  await page.setViewportSize({ ...WINDOW, height: 900 });
  await page.frameLocator('main iframe').getByText('Arduino Uno').first().waitFor();
  await take('wiring', middle(742));
  await page.setViewportSize(WINDOW);

  await button('Upload').click();
  await typePort(port, 'Upload');
  await boardStatus.getByText('box and design agree').waitFor();
  await button('Dismiss').click();

  await goTo('1. Memory');
  await button('Real box').click();
  await drag('Gap of level 1', 0.5);
  await boardStatus.getByText('box and design agree').waitFor();
  await take('tuning');
}

if (lacks('chromium', 'pngquant') || lacksVirtualBoard()) process.exit(1);
const board = await startVirtualBoard();
const browser = await chromium.launch({ executablePath: findProgram('chromium'), args: ['--disable-gpu'] });

/** In a studio that has never been opened. */
async function visit(takePictures) {
  const home = mkdtempSync(join(tmpdir(), 'cachesmith-pictures-'));
  const host = spawnStudio(home, ['--browser', '--no-open']);
  const page = await browser.newPage({ viewport: WINDOW });
  try {
    // The top bar shows the name of the port.
    symlinkSync(board.port, join(home, 'virtual'));
    page.setDefaultTimeout(90_000);
    await page.goto((await host.started).address);
    await takePictures(page, join(home, 'virtual'));
  } finally {
    await page.close();
    await host.stop();
    rmSync(home, { recursive: true, maxRetries: 3 });
  }
}

try {
  await visit(showRules);
  await visit(followFirstBox);
} finally {
  await Promise.all([browser.close(), board.stop()]);
}
