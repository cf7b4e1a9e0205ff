import { describe, expect, test } from 'vitest';
import { plugIn } from '../../support/board/plug-in';
import { lacksVirtualBoard } from '../../support/board/virtual-board';
import { lacks } from '../../support/needs';
import { connectedStudio, untilAgreed } from '../../support/studio/connected';
import { expectAccessible } from '../../support/studio/faults-of-access';

const LAMPS = JSON.stringify({
  format: 1,
  name: 'Three lamps',
  parts: {
    push: { type: 'button', pin: 'D2' },
    one: { type: 'led', pin: 'D3' },
    two: { type: 'led', pin: 'D4' },
    three: { type: 'led', pin: 'D5' },
  },
  startKey: 'push',
});

describe.skipIf(lacks('chromium') || lacksVirtualBoard())('the wiring test', { timeout: 400_000 }, () => {
  test('passes only what was seen, and keeps each result until its part is rewired', async () => {
    const studio = await connectedStudio(LAMPS);
    const { page, board, main, button, goTo, field } = studio;
    const shows = (heading) => main.getByRole('heading', { name: heading }).waitFor();
    const marks = () =>
      main
        .getByRole('list', { name: 'Checks' })
        .getByRole('img')
        .evaluateAll((icons) => icons.map((icon) => icon.ariaLabel).join(' '));
    await goTo('Wiring test');
    await button('Start the test').click();
    for (let part = 0; part < 4; part++) await button('Skip this part').click();
    await shows('Nothing has been tested');

    await button('Test again').click();
    await button('Skip this part').click();
    await button('Yes').dblclick();
    expect(await marks()).toBe('skipped works now untested');
    await button('Nothing happens').click();

    // Left in the middle.
    await goTo('Parts and pins');
    await goTo('Wiring test');
    await main.getByText('"two" does nothing').waitFor();
    await button('Test the rest').click();
    await studio.bench.getByText('In the wiring test').waitFor();
    await board.tap('D2');
    await shows('Is "three" lit?');
    await button('Yes').click();
    expect(await marks()).toBe('works works faulty works');

    const unplugged = await board.unplug();
    await button('Connect to a box').waitFor();
    expect(await marks()).toBe('works works faulty works');
    await expectAccessible(page);

    await goTo('Parts and pins');
    await field('Pin of one').selectOption('D6');
    await goTo('Wiring test');
    await button('Connect to a box').click();
    await studio.typePort((await plugIn(unplugged)).port, 'Connect');
    await main.getByText('Upload the design first.').waitFor();
    await button('Upload').click();
    await untilAgreed(studio);
    await main.getByText('"two" does nothing').waitFor();
    expect(await marks()).toBe('works untested faulty works');

    await studio.save();
    await button('Start').click();
    await button('Beat par').click();
    await goTo('Wiring test');
    await button('Start the test').waitFor();
  });

  test('says whether the GPS is heard, at which baud rate, and whether it has a fix', async () => {
    const stages = [{ puzzle: 'journey', places: [{ at: '50.5, 8.5' }] }];
    const parts = { sky: { type: 'gps', pin: 'D4' } };
    const text = JSON.stringify({ format: 1, parts, stages, sleepAfterMs: 'never' });
    const { page, board, main, button, goTo } = await connectedStudio(text);
    await goTo('Wiring test');
    await button('Start the test').click();
    await button('Go on without it').click();
    await main.getByText('"sky" is not heard.').waitFor();

    await board.attachGps('D4', 38_400);
    await button('Test again').click();
    const heard = main.getByText('"sky" is heard at 38400 baud, and has a good fix from 8 satellites.');
    await heard.waitFor();
    await expectAccessible(page);
    await button('Go on').click();
    await main.getByRole('heading', { name: 'Everything is wired as designed' }).waitFor();
    await heard.waitFor();
  });
});
