import { DOT_FONT } from '../../src-core/model/text/dot-font';
import { SEGMENT_FONT } from '../../src-core/model/text/segment-font';

/** What an LCD says, with its lines joined by a slash. */
export const lcdText = (bench, screen = 'screen') =>
  bench
    .part(screen)
    .screen.lines.map((line) => line.trim())
    .filter(Boolean)
    .join(' / ');

export const lcdSays = (bench, text, limitMs = 1000) =>
  bench.runUntil(
    () => (text instanceof RegExp ? text.test(lcdText(bench)) : lcdText(bench) === text),
    limitMs,
  );

/** Whether a module's digits, from the left, are this text and nothing else. */
export function digitsShow(bench, screen, text) {
  const { columns } = bench.part(screen).screen;
  const wanted = [...text.padEnd(columns.length)].map((character) => SEGMENT_FONT.get(character)[0]);
  return String(columns) === String(wanted);
}

/** The number that follows `prefix` on a module's digits. */
export function numberShown(bench, screen, prefix = '') {
  return Array.from({ length: 140 }, (_, index) => index - 40).find((number) =>
    digitsShow(bench, screen, prefix + number),
  );
}

export function dotsShow(bench, screen, text) {
  const { columns } = bench.part(screen).screen;
  const wanted = [...text].flatMap((character) => [...DOT_FONT.get(character), 0]);
  return columns.every((dots, x) => dots === (wanted[x] ?? 0));
}

const LETTER_OF_DOTS = new Map([...DOT_FONT].reverse().map(([letter, dots]) => [String(dots), letter]));

/** The words on an OLED with small letters, which has 21 cells of six columns in each of its eight pages. */
export function oledText(bench, screen = 'screen') {
  const { columns } = bench.part(screen).screen;
  const letterAt = (x) => LETTER_OF_DOTS.get(String(columns.slice(x, x + 5))) ?? '?';
  const lineAt = (page) => Array.from({ length: 21 }, (_, cell) => letterAt(128 * page + 6 * cell)).join('');
  return Array.from({ length: 8 }, (_, page) => lineAt(page))
    .join(' ')
    .replace(/ +/g, ' ')
    .trim();
}

/** The standard's letters in the order of the Morse tree, where a dot goes left and a dash right. */
const TREE = '  ETIANMSURWDKGOHVFÜLÄPJBXCYZQÖ 54 3É  2 È+  Å 16=/ Ç ( 7  Ñ8 90';
const LONGER = {
  '.-.-.-': '.',
  '--..--': ',',
  '---...': ':',
  '..--..': '?',
  '.----.': "'",
  '-....-': '-',
  '-.--.-': ')',
  '.-..-.': '"',
  '.--.-.': '@',
  '-.-.--': '!',
  '.-...': '&',
  '-.-.-.': ';',
  '..--.-': '_',
  '...-..-': '$',
  '...--..': 'ß',
  '...-.-': '<SK>',
};

/** Reads marks by their lengths alone, as a finder with a chart would. */
export function readMorse(marks, dotMs) {
  const symbols = marks.map(({ at, ms }, index) => {
    const gap = (marks[index + 1]?.at ?? at + ms) - at - ms;
    return (ms > 2 * dotMs ? '-' : '.') + (gap > 5 * dotMs ? ' / ' : gap > 2 * dotMs ? ' ' : '');
  });
  const letterOf = (code) =>
    LONGER[code] ?? TREE[parseInt(`1${code.replaceAll('.', 0).replaceAll('-', 1)}`, 2)];
  return symbols
    .join('')
    .split(' ')
    .map((code) => (code === '/' ? ' ' : letterOf(code)))
    .join('');
}

/** When the lamp was lit, for one that has no pin of its own. */
export function watchLamp(bench, lamp, ms) {
  const marks = [];
  let wasLit = false;
  for (const end = bench.ms + ms; bench.ms < end; bench.run(2)) {
    const isLit = bench.lamp(lamp).level > 0;
    if (isLit && !wasLit) marks.push({ at: bench.ms, ms: 0 });
    if (isLit) marks.at(-1).ms += 2;
    wasLit = isLit;
  }
  return marks;
}
