import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeSketch } from '../../../src-core/build/sketch/write-sketch';
import { compile } from '../../../src-core/run/compile';
import { connectToBox } from '../../../src-main/serial/connect-to-box';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { lacks } from '../../support/needs';
import { openStudio } from '../../support/studio/page';

const text = `{
  // Under the oak
  "format": 1,
  "parts": { "go": { "type": "button", "pin": "D2" }, "lamp": { "type": "led", "pin": "D4" } },
  "startKey": "go",
  "cues": { "reward": [{ "do": "wait", "ms": 100 }] },
  "name": "Oak"
}`;

/** In the page: from a request for completions on, a worker hears nothing until `workers.release()`. */
function holdCompletions() {
  const post = Worker.prototype.postMessage;
  const held = [];
  Worker.prototype.postMessage = function (...message) {
    if (held.length === 0 && !JSON.stringify(message[0]?.args ?? '').includes('doComplete'))
      return post.apply(this, message);
    held.push(() => post.apply(this, message));
  };
  window.workers = {
    isHolding: () => held.length > 0,
    release() {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    },
  };
}

async function openCode(screen, options = {}) {
  const studio = await openStudio({ text, ...options });
  const { page, goTo } = studio;
  const code = page.locator('.monaco-editor .view-lines');
  await goTo(screen);
  await code.getByText('Oak').first().waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const toEnd = async () => (await code.click(), press('Control+End'));
  return { ...studio, code, press, toEnd, insert: (typed) => page.keyboard.insertText(typed) };
}

describe.skipIf(lacks('chromium'))('the design as text', () => {
  test('keeps in step with the forms, and shares their undo', async () => {
    const { code, press, toEnd, insert, goTo, field, type, onDisk } = await openCode('Design as text');
    await toEnd();
    await press('ArrowUp', 'End', 'ArrowLeft');
    await insert('wood');
    await press('Control+s');
    await expect.poll(onDisk).toBe(text.replace('"Oak"', '"Oakwood"'));

    await goTo('Box');
    expect(await field('Name').inputValue()).toBe('Oakwood');
    await type('Name', 'Elm');
    await goTo('Design as text');
    await code.getByText('"Elm"').waitFor();
    await code.click();
    await press('Control+z');
    await code.getByText('"Oakwood"').waitFor();
    await press('Control+z');
    await code.getByText('"Oak"').waitFor();
    await press('Control+y', 'Control+y');
    await code.getByText('"Elm"').waitFor();
  });

  test('can be left while Monaco’s worker is still looking for completions', async () => {
    const { page, code, press, toEnd, insert, goTo, field } = await openCode('Design as text', {
      beforeLoad: holdCompletions,
    });
    await toEnd();
    await press('ArrowUp', 'End', 'ArrowLeft');
    await insert('wood');
    await page.waitForFunction(() => window.workers.isHolding());
    await goTo('Box');
    expect(await field('Name').inputValue()).toBe('Oakwood');
    await page.evaluate(() => window.workers.release());

    // The worker answers in order, so once this is offered the page has had the late answer too.
    await goTo('Design as text');
    await code.getByText('"Oakwood"').waitFor();
    await toEnd();
    await press('ArrowUp', 'End');
    await insert(', ');
    await press('Control+Space');
    await page.locator('.suggest-widget').getByText('counters').waitFor();
  });

  test('completes names and values from the schema, and lets Tab out', async () => {
    const { page, press, toEnd, insert, onDisk } = await openCode('Design as text');
    const offered = page.locator('.suggest-widget');
    await toEnd();
    await press('ArrowUp', 'End');
    await insert(', ');
    await press('Control+Space');
    await offered.getByText('counters').waitFor();
    await press('Escape');
    await insert('"board": ');
    await press('Control+Space');
    await offered.getByText('"proMini"').waitFor();
    await press('Enter', 'Control+s');
    await expect.poll(onDisk).toContain('"board": "nano"');
    await press('Tab');
    expect(await page.locator('.code-view:focus-within').count()).toBe(0);
  });

  test('marks our problems in place, and a broken text is mended there and never saved', async () => {
    const { page, press, toEnd, insert, problems, onDisk } = await openCode('Design as text');
    await toEnd();
    await press('ArrowUp', 'End');
    await insert(' "sleepAfterMs": 5');
    await problems.getByText('A comma is missing').waitFor();
    await press('Control+s');
    await page.getByRole('alert').getByText('Not saved').waitFor();
    expect(onDisk()).toBe(text);

    await problems.getByText('A comma is missing').click();
    await page.locator('.code-view:focus-within').waitFor();
    await insert(',');
    const { message } = compile(text.replace('"Oak"', '"Oak", "sleepAfterMs": 5')).problems[0];
    await problems.getByText(message).waitFor();
    await page.locator('.squiggly-error').waitFor();
    await press('F8');
    await page.locator('.marker-widget').getByText(message).waitFor();
  });
});

describe.skipIf(lacks('chromium', 'gcc-avr', 'avr-libc', 'arduino-core-avr') || lacksVirtualBoard())(
  'a sketch that is edited by hand',
  { timeout: 300_000 },
  () => {
    async function editByHand() {
      const studio = await openCode('Arduino sketch');
      await studio.button('Edit by hand').click();
      await studio.button('Export here').click();
      await studio.page.getByRole('heading', { name: 'Your own sketch' }).waitFor();
      const { name, ino } = writeSketch(compile(text).design);
      const path = join(studio.home, name, `${name}.ino`);
      return { ...studio, ino, path, inoOnDisk: () => readFileSync(path, 'utf8') };
    }

    test('shows a compile error in place, then plays on the bench and is uploaded', async () => {
      const { page, bench, boardStatus, button, press, toEnd, insert, typePort, inoOnDisk } =
        await editByHand();
      const compiler = page.getByRole('region', { name: 'Compiler' });
      const lamp = bench.locator('[data-part=lamp] .part-state');
      await toEnd();
      await press('ArrowUp');
      await insert('digitalWrite(4, HIHG);');
      await button('Compile').click();
      await compiler.getByText("'HIHG' was not declared").click();
      await page.locator('.squiggly-error').waitFor();
      expect(await button('Upload sketch').isDisabled()).toBe(true);

      await press('Shift+Control+ArrowRight');
      await insert('HIGH');
      await button('Compile').click();
      await compiler.getByText('put on the bench').waitFor({ timeout: 180_000 });
      await expect.poll(() => lamp.textContent()).toBe('on');
      expect(inoOnDisk()).toContain('digitalWrite(4, HIGH);');
      await button('Back to the design').click();
      await expect.poll(() => lamp.textContent()).toBe('off');

      const board = await plugIn();
      await button('Upload sketch').click();
      await typePort(board.port, 'Upload');
      await page.getByText('Your sketch is uploaded').waitFor({ timeout: 180_000 });
      await boardStatus.getByText('Runs a hand-built sketch').waitFor();
      await page.close();
      await expect.poll(board.isPortOpen).toBe(false);
      const box = await connectToBox(board.port);
      await box.close();
      expect(box.status.build).toBe('handBuilt');
    });

    test('keeps Undo to itself wherever the cursor is, and compiles what another editor saved', async () => {
      const { page, code, button, field, goTo, type, press, toEnd, insert, ino, path, inoOnDisk } =
        await editByHand();
      await goTo('Box');
      await type('Name', 'Elm');
      await goTo('Arduino sketch');
      await code.waitFor();
      expect(await button('Undo').isDisabled()).toBe(true);
      await toEnd();
      await insert('mine');
      await button('Compile').click();
      await page.getByText('It does not compile yet').waitFor();
      await press('Control+z');
      await expect.poll(inoOnDisk).toBe(ino);
      await button('Redo').click();
      await expect.poll(inoOnDisk).toBe(`${ino}mine`);

      writeFileSync(path, '#error theirs');
      await button('Compile').click();
      await page.getByRole('region', { name: 'Compiler' }).getByText('#error theirs').waitFor();
      await goTo('Box');
      expect(await field('Name').inputValue()).toBe('Elm');
      await goTo('Arduino sketch');
      await code.getByText('theirs').waitFor();
      await button('Undo').click();
      await expect.poll(inoOnDisk).toBe(`${ino}mine`);

      await goTo('Box');
      await button('Undo').click();
      expect(await field('Name').inputValue()).toBe('Oak');
    });

    test('overwrites no change on disk unasked, outlasts its file, and opens again as it was left', async () => {
      const { page, code, button, goTo, type, toEnd, insert, path, inoOnDisk } = await editByHand();
      // The other editor saves just ahead of the studio.
      await page.route('**/saveSketch', (save) => (writeFileSync(path, '// theirs'), save.continue()), {
        times: 1,
      });
      await toEnd();
      await insert('// mine');
      await page.getByText('Something else has changed this file').waitFor();
      expect(inoOnDisk()).toBe('// theirs');
      await button('Take the file’s').click();
      await code.getByText('theirs').waitFor();

      rmSync(path);
      await button('Save it again').click();
      await button('Close the sketch').click();
      await button('Edit by hand').click();
      await button('Export here').click();
      await page.getByText('This is the sketch that you changed before').waitFor();
      expect(inoOnDisk()).toBe('// theirs');

      await button('Close the sketch').click();
      await goTo('Box');
      await type('Name', 'oak');
      await goTo('Arduino sketch');
      await button('Edit by hand').click();
      await button('Export here').click();
      await button('Export a new one').click();
      await page.getByText(join('Oak_2', 'Oak_2.ino')).waitFor();
      expect(inoOnDisk()).toBe('// theirs');
    });
  },
);
