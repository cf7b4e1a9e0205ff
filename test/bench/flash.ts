/** How much flash a box takes. */
import { built, example } from '../support/boxes';
import { report } from './measure';

const ONE_LAMP = {
  name: 'One lamp',
  parts: { lamp: { type: 'led', pin: 'D13' } },
  cues: { waiting: [{ do: 'show', lamps: ['lamp'], ms: 500, gapMs: 500 }] },
};

function reportFlash(title, file, mostKb) {
  const { flashBytes, modules } = built(file).image;
  const own = modules.find(({ name }) => name === 'design').flashBytes;
  report(
    `${title}, KB`,
    flashBytes / 1000,
    { most: mostKb },
    `${flashBytes} bytes, ${own} of them its design`,
  );
}

export function benchFlash() {
  reportFlash('Flash of the Simon box', example('simon'), 19);
  reportFlash('Flash of a box with one lamp', ONE_LAMP, 14);
}
