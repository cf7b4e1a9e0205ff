import { expect } from 'vitest';
import { compile } from '../../../src-core/run/compile';
import { plugIn } from '../board/plug-in';
import { SIMON_TEXT } from './host';
import { openStudio } from './page';

export const boardWith = (text, options = {}) => plugIn({ flash: compile(text).image.bytes, ...options });

/** Fails at once, in the studio's words, if that reports a failure. */
export async function untilAgreed({ page, boardStatus }) {
  const failure = page.locator('.notice[role=alert]');
  await boardStatus.getByText('box and design agree').or(failure).first().waitFor({ timeout: 180_000 });
  expect(await failure.allTextContents()).toEqual([]);
}

export async function connect({ button, typePort }, board) {
  await button('Choose a board').click();
  await typePort(board.port, 'Connect');
}

/** The studio with `text` open, connected to a virtual board that holds the same. */
export async function connectedStudio(text = SIMON_TEXT, boardOptions = {}) {
  const [board, studio] = [await boardWith(text, boardOptions), await openStudio({ text })];
  await connect(studio, board);
  await untilAgreed(studio);
  return { ...studio, board, main: studio.page.getByRole('main') };
}
