import { chromium } from 'playwright-core';
import { findProgram } from '../needs';

const TIMEOUT_MS = 60_000;

let launched;

/** Pages with storage of their own, in the one Chromium that the tests of a file share. */
export async function newContext(options = {}) {
  launched ??= chromium.launch({
    // The shell draws pages alike, without the cost of a browser's own window around each.
    executablePath: findProgram('chromium-headless-shell') ?? findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const context = await (await launched).newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  return context;
}

export async function closeChromium() {
  await (await launched)?.close();
  launched = undefined;
}
