/** `npm run icons [-- CHROMIUM]`: draws the logo at the sizes that each system asks for, into resources/icons. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { littleEndian } from '../src-core/base/bytes';

const ROOT = join(import.meta.dirname, '..');
const LOGO = readFileSync(join(ROOT, 'src-renderer/app/logo.svg'), 'utf8');

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 20, 24, 32, 40, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };
/** Icons in the Dock leave this much free on each side. */
const MAC_MARGIN = 100 / 1024;

const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' });

async function draw(size: number, margin = 0): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${Math.round(size * margin)}px; display: grid">${LOGO}</body>`);
  return page.screenshot({ omitBackground: true });
}

/** A count, an entry of 16 bytes for each picture, then the pictures. */
async function windowsIcon(): Promise<Buffer> {
  const pictures = await Promise.all(WINDOWS_SIZES.map(async (size) => ({ size, png: await draw(size) })));
  const header = [0, 0, 1, 0, pictures.length, 0];
  let offset = header.length + 16 * pictures.length;
  for (const { size, png } of pictures) {
    header.push(size % 256, size % 256, 0, 0, 1, 0, 32, 0);
    header.push(...littleEndian(png.length, 4), ...littleEndian(offset, 4));
    offset += png.length;
  }
  return Buffer.concat([Buffer.from(header), ...pictures.map(({ png }) => png)]);
}

/** One block that holds a block for each picture. A block starts with its type and its whole length. */
async function macIcon(): Promise<Buffer> {
  const block = (type: string, body: Buffer): Buffer =>
    Buffer.concat([Buffer.from(type), Buffer.from(littleEndian(8 + body.length, 4)).reverse(), body]);
  const pictures = Object.entries(MAC_SIZES).map(async ([type, size]) =>
    block(type, await draw(size, MAC_MARGIN)),
  );
  return block('icns', Buffer.concat(await Promise.all(pictures)));
}

const save = (name: string, bytes: Buffer): void => writeFileSync(join(ROOT, 'resources/icons', name), bytes);

for (const size of LINUX_SIZES) save(`${size}x${size}.png`, await draw(size));
save('icon.ico', await windowsIcon());
save('icon.icns', await macIcon());
await browser.close();
