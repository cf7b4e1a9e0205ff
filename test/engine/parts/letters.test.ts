import { describe, expect, test } from 'vitest';
import { oledPicture } from '../../../src-core/catalog/parts/oled/oled';
import { Hd44780, UNREADABLE } from '../../../src-core/catalog/parts/shared/hd44780';
import { asShown } from '../../../src-core/design/box/as-shown';
import { DOT_FONT } from '../../../src-core/model/text/dot-font';
import { LETTERS, spelledOut } from '../../../src-core/model/text/letters';
import { mirror } from '../../../src-core/run/link/mirror';
import { timelineOf } from '../../../src-core/studio/cues/timeline';
import { benchOf, built, connect, example, problemsOf, tap, whileRunning } from '../../support/boxes';
import { pulsesOn } from '../../support/probes';
import { digitsShow, dotsShow, lcdSays, lcdText } from '../../support/reading';

const GREETING = 'Glückwunsch! Tür öffnet';
const lcd = { type: 'lcd' };
const sixPins = {
  type: 'parallelLcd',
  rsPin: 'A0',
  enablePin: 'A1',
  d4Pin: 'D7',
  d5Pin: 'D8',
  d6Pin: 'D9',
  d7Pin: 'D10',
};
const oled = { type: 'oled', letters: 'small' };
const matrix = { type: 'max7219', dataPin: 'D4', clockPin: 'D5', loadPin: 'D6', modules: 4 };
const digits = { type: 'tm1638', dataPin: 'D4', clockPin: 'D5', strobePin: 'D6' };

/** Shows each text for a second, and the last one for good. */
const boxOf = (screen, ...texts) => ({
  parts: { go: { type: 'button', pin: 'D2' }, lamp: { type: 'led', pin: 'D3' }, screen },
  startKey: 'go',
  cues: {
    waiting: texts.map((text, index) => ({ do: 'show', text, ms: index < texts.length - 1 ? 1000 : 60_000 })),
    reward: [{ do: 'show', lamps: ['lamp'], ms: 1000 }],
  },
});

function showing(screen, text) {
  const bench = benchOf(boxOf(screen, text));
  bench.run(900);
  return bench;
}

describe('an LCD', () => {
  test.each([
    [lcd, GREETING],
    [sixPins, GREETING.normalize('NFD')],
  ])('%o shows "%s"', (screen, text) => {
    expect(lcdText(showing(screen, text))).toBe('Glückwunsch! Tür / öffnet');
  });

  test('shows every letter, eight at a time, and keeps one that stays', () => {
    const texts = [...LETTERS.match(/.{1,7}/g).map((letters) => `° ${letters}`), 'ÿ', '49° ÿ'];
    const bench = benchOf(boxOf(lcd, ...texts));
    expect(texts.filter((text) => !lcdSays(bench, text, 1500))).toEqual([]);
  });

  test('spells the ninth letter of a text, but never the degree sign', () => {
    expect(lcdText(showing(lcd, 'é è à ç ê ô î ü Ø 5°'))).toBe('é è à ç ê ô î ue / Oe 5°');
  });

  test('counts the letters of a question and its choices together', () => {
    const bench = benchOf(
      example('quiz', (file) => {
        file.parts.screen = { ...lcd, size: '20x4' };
        file.startKey = undefined;
        file.cues = { reward: file.cues.reward };
        file.stages[0].questions = [{ question: 'áéíóú?', choices: ['äö', 'üß'], answer: 1 }];
      }),
    );
    expect(lcdSays(bench, 'áéíóú? / 1 äö / 2 üss', 5000)).toBe(true);
  });

  test('beside another has eight of its own', () => {
    const file = boxOf(lcd, 'äöüßÄÖÜé');
    file.parts.other = sixPins;
    file.cues.waiting = [1, 2].flatMap(() => [
      { do: 'show', text: 'åøæÅØÆðþ', screen: 'other', ms: 700 },
      { do: 'show', text: 'äöüßÄÖÜé', ms: 700 },
    ]);
    const bench = benchOf(file);
    const seen = [650, 700, 700, 700].map((ms) => (bench.run(ms), lcdText(bench, 'other') + lcdText(bench)));
    expect(seen).toEqual(['åøæÅØÆðþ', 'äöüßÄÖÜé', 'åøæÅØÆðþ', 'äöüßÄÖÜé']);
  });

  test('gets its letters again after a loose lead', () => {
    const bench = benchOf(boxOf(lcd, 'ä ö ü ß é è ç à'));
    expect(lcdSays(bench, 'ä ö ü ß é è ç à')).toBe(true);
    // Setting it up again puts the degree sign in the place of one.
    bench.chip.pin('A5').hold(false);
    bench.run(600);
    bench.chip.pin('A5').hold(undefined);
    bench.run(1000);
    expect(lcdText(bench)).toBe('ä ö ü ß é è ç à');
  });

  test('holds up no press while it takes its letters', () => {
    const bench = benchOf(boxOf(lcd, 'ä ö ü ß é è ç à'));
    expect(lcdSays(bench, /^ä ö$/)).toBe(true);
    tap(bench, 'go', 30, 0);
    expect(bench.chip.pin('D3').output).toBe('high');
  });

  test('is unreadable where its ROMs differ, and where it was given no dots', () => {
    const clock = { ms: 0 };
    const chip = new Hd44780(clock, 16, 2);
    clock.ms = 100;
    const send = (byte, isData) =>
      [byte >> 4, byte & 15].forEach((nibble) => (clock.ms++, chip.clock(nibble, isData)));
    chip.clock(2, false);
    send(0x0c, false);
    for (const code of [0x41, 0xdf, 0xe1, 0x5c, 0x03]) send(code, true);
    expect(chip.lines[0].trim()).toBe(`A${UNREADABLE.repeat(4)}`);
  });
});

test('each letter has dots of its own', () => {
  const drawings = [...LETTERS].map((letter) => String(DOT_FONT.get(letter)));
  expect([...DOT_FONT.values()].filter((dots) => drawings.includes(String(dots)))).toHaveLength(
    LETTERS.length,
  );
  expect(new Set(drawings).size).toBe(LETTERS.length);
  expect(DOT_FONT.get('ö')).toEqual([0b0111000, 0b1000101, 0b1000100, 0b1000101, 0b0111000]);
});

test.each([
  [oled, LETTERS],
  [{ type: 'oled', letters: 'large', chip: 'sh1106' }, `${GREETING} ç°`],
])('the OLED %o draws "%s"', (screen, text) => {
  expect(showing(screen, text).part('screen').screen.columns).toEqual(oledPicture(screen, text));
});

test('a matrix draws them, and spells those that it has no dots for', () => {
  expect(dotsShow(showing(matrix, 'Åçø Ł'), 'screen', 'Åçø L')).toBe(true);
});

describe('on seven segments', () => {
  test('they are spelled, and a step lasts for the longer text', () => {
    expect(digitsShow(showing(digits, 'Tür zu'), 'screen', 'Tuer zu')).toBe(true);

    const file = boxOf(digits, 'x');
    file.cues.waiting = [{ do: 'show', text: 'Größe', lamps: ['lamp'], scrollMs: 100, gapMs: 500 }];
    const bench = benchOf(file);
    const lit = pulsesOn(bench, 'D3');
    bench.run(1300);
    expect(Math.round(lit[0].ms / 100)).toBe(2 + 'Groesse'.length);
    expect(timelineOf(file.cues.waiting, asShown(bench.design).cues.waiting)[0].ms).toBe(900 + 500);
  });

  test('the limit on length counts the spelled text', () => {
    expect(problemsOf(boxOf(oled, 'ü'.repeat(120)))).toEqual([]);
    expect(problemsOf(boxOf(digits, 'ü'.repeat(120)))[0].message).toContain('over 230 characters');
  });
});

test.each([
  ['Übung GRÜßE TÜR Ö', 'Uebung GRUESSE TUER Oe'],
  ['Blåbær på Ærø, Þór', 'Blaabaer paa Aeroe, Thor'],
  ['¿Cœur à 5€? Ж', 'Coeur a 5EUR? Ж'],
])('"%s" is spelled "%s"', (text, spelled) => {
  expect(spelledOut(text, () => false)).toBe(spelled);
});

test.each([lcd, oled, matrix, digits])(
  'the mirror of %o shows the letters that its pins do',
  async (screen) => {
    const bench = showing(screen, 'Tür°');
    const box = await connect(bench);
    const scene = new Promise((resolve) => box.onEvent((event) => event.scene && resolve(event.scene)));
    await whileRunning(bench, box.controls.watch(true));
    const { lines, columns } = mirror(box.design, await whileRunning(bench, scene), box.status.phase).screen
      .screen;
    expect(bench.part('screen').screen).toMatchObject(lines ? { lines } : { columns });
  },
);

test('a box carries only the letters that it shows, and the code for them only with an LCD', () => {
  const hasHelper = (...box) =>
    built(boxOf(...box)).image.modules.some(({ name }) => name === 'parts/shared/lcd-letters');
  expect([hasHelper(lcd, 'N 49°'), hasHelper(oled, 'Tür'), hasHelper(lcd, 'Tür')]).toEqual([
    false,
    false,
    true,
  ]);
  const [plain, accented] = ['Tur', 'Tür'].map((text) => built(boxOf(oled, text)).image.flashBytes);
  expect(accented - plain).toBeLessThan(16);
});
