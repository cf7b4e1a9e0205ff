import { describe, expect, test } from 'vitest';
import { AS_PLAIN_USER, denyPort } from '../../support/board/permission';
import { fakeUsb } from '../../support/board/usb';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { lacks } from '../../support/needs';
import { boardWith, untilAgreed } from '../../support/studio/connected';
import { expectAccessible } from '../../support/studio/faults-of-access';
import { SIMON_TEXT } from '../../support/studio/host';
import { openStudio } from '../../support/studio/page';

const cannotRun = process.platform !== 'linux' || lacks('chromium') || lacksVirtualBoard();

describe.skipIf(cannotRun)('boards', { timeout: 400_000 }, () => {
  test('appear and vanish by their USB ids, and are opened only on request', async () => {
    const usb = fakeUsb();
    const [board, studio] = [await boardWith(SIMON_TEXT), await openStudio({ env: usb.env })];
    const { page, button, dialog, boardStatus } = studio;
    const choice = (name) => dialog.getByRole('button', { name });
    await button('Choose a board').click();
    await dialog.getByText('No board was found').waitFor();
    const mega = usb.add('ttyACM1', '2341:0042');
    expect(await choice('Arduino Mega').isDisabled()).toBe(true);
    usb.remove(mega);
    await choice('Arduino Mega').waitFor({ state: 'detached' });
    await button('Cancel', dialog).click();

    const uno = usb.add('ttyACM0', '2341:0043', board);
    await boardStatus.getByText('Arduino Uno is plugged in').waitFor();
    expect(await board.isPortOpen()).toBe(false);
    await expectAccessible(page);
    await button('Connect').click();
    await untilAgreed(studio);
    usb.remove(uno);
    await board.stop();
    await boardStatus.getByText('Arduino Uno was unplugged').waitFor();

    // A board often comes back under another name.
    usb.add('ttyUSB0', '1a86:7523', await boardWith(SIMON_TEXT));
    await boardStatus.getByText('CH340').waitFor();
    await button('Connect').click();
    await untilAgreed(studio);
  });

  test('without permission are explained, and work once it is given', async () => {
    const [usb, board] = [fakeUsb(), await boardWith(SIMON_TEXT)];
    const allow = denyPort(board);
    usb.add('ttyACM0', '2341:0043', board);
    const studio = await openStudio({ env: usb.env, launcher: AS_PLAIN_USER });
    const { page, button, dialog, boardStatus } = studio;
    const refusal = /is not open to your user account\. Join .*dialout/;
    await button('Connect').click();
    await button('Why?', boardStatus).click();
    await dialog.getByText(refusal).waitFor();
    await button('Cancel', dialog).click();
    await button('Upload').click();
    await page.getByRole('alert').getByText(refusal).waitFor();

    allow();
    await button('Upload').click();
    await untilAgreed(studio);
  });
});
