/** Sketches with code of a hobbyist's own, played from their pins. */
import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fromIntelHex } from '../../../src-core/build/image/hex';
import { Bench } from '../../../src-core/run/simulator/bench';
import { findToolchain } from '../../../src-main/toolchain/find-toolchain';
import { SketchCompiler } from '../../../src-main/toolchain/sketch-compiler';
import { compileSketch, exportIno, lacksArduino } from '../../support/arduino';
import { built, cutPower, tap } from '../../support/boxes';
import { buttons, leds } from '../../support/pieces';
import { digitsShow, lcdSays, lcdText } from '../../support/reading';
import { MANUALS_BOX, put, replaced, SAMPLES, withSamples } from './manual';

const { design } = built(MANUALS_BOX);
const isOpen = (bench) => bench.part('latch').lock.isOpen;
const opens = (bench, ms = 500) => bench.runUntil(() => isOpen(bench), ms);
const isLit = (bench, lamp) => bench.lamp(lamp).level > 0;
const says = (bench, text, ms?) => expect(lcdSays(bench, text, ms), lcdText(bench)).toBe(true);

/** With more parts on the bench than the design had, as the hobbyist has wired them. */
function benchWith(flash, moreParts = {}) {
  const bench = new Bench(built({ ...MANUALS_BOX, parts: { ...MANUALS_BOX.parts, ...moreParts } }).design, {
    flash,
  });
  bench.run(300);
  return bench;
}

test('each sample of the manual is played below', () => {
  expect([...SAMPLES.keys()]).toEqual([
    'A puzzle of your own',
    'Hooks',
    'Changing the design',
    'Adding a part',
    'A driver of your own',
  ]);
});

describe.skipIf(lacksArduino())("the manual's puzzle, compiled by arduino-builder", () => {
  let flash;
  beforeAll(async () => {
    const sketch = await compileSketch(design, (ino) => withSamples(ino, 'A puzzle of your own'));
    expect(sketch.warnings).toEqual([]);
    flash = sketch.flash;
  });

  function guess(bench, number) {
    bench.dial('knob').set(number * 50 - 25);
    says(bench, new RegExp(`Is it ${number}\\?`));
    tap(bench, 'guess', 60, 200);
  }

  /** By halves. Returns the number. */
  function win(bench) {
    tap(bench, 'guess');
    says(bench, /^1 to 20, 5 left/);
    for (let [least, most] = [1, 20]; least <= most;) {
      const number = (least + most) >> 1;
      guess(bench, number);
      if (isOpen(bench)) return number;
      if (lcdText(bench).startsWith('Higher')) least = number + 1;
      else most = number - 1;
    }
    throw new Error(`It was not won: ${lcdText(bench)}`);
  }

  test('is won by its clues, with other numbers in other games, and the coil keeps its time', () => {
    const bench = benchWith(flash);
    const numbers = [1, 2, 3].map(() => {
      const number = win(bench);
      expect(bench.runUntil(() => !isOpen(bench), 600)).toBe(true);
      bench.run(5500);
      expect([lcdText(bench), isLit(bench, 'warning')]).toEqual(['', false]);
      return number;
    });
    expect(new Set(numbers).size).toBeGreaterThan(1);
  });

  test('counts each wrong guess once, beeps at it, warns of the last, and fails', () => {
    const bench = benchWith(flash);
    // Until the number is not 1.
    do {
      bench.run(6000);
      tap(bench, 'guess');
      guess(bench, 1);
    } while (isOpen(bench));
    for (const left of [4, 3, 2, 1]) {
      says(bench, `Higher, ${left} left / Is it 1?`);
      expect([isLit(bench, 'warning'), bench.part('beeper').toneHz]).toEqual([left === 1, 0]);
      tap(bench, 'guess', 100, 0);
      expect(Math.round(bench.part('beeper').toneHz)).toBe(220);
      bench.run(300);
    }
    says(bench, 'No luck');
    expect(opens(bench, 3000)).toBe(false);
    expect(isLit(bench, 'warning')).toBe(false);
  });
});

describe.skipIf(lacksArduino())('compiled as in the studio', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cachesmith-own-code-'));
  let path, ino, compiler;
  beforeAll(async () => {
    path = await exportIno(design, folder);
    ino = readFileSync(path, 'utf8');
    compiler = new SketchCompiler(await findToolchain(folder));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const compile = (edited) => compiler.compile({ path, board: 'uno', ino: edited });
  async function flashOf(edited) {
    const { diagnostics, program } = await compile(edited);
    expect(diagnostics).toEqual([]);
    return fromIntelHex(program.hex).get(0);
  }

  test('hooks time a press, but not the one that starts the game', async () => {
    const bench = benchWith(await flashOf(withSamples(ino, 'Hooks')));
    tap(bench, 'guess', 2000, 200);
    expect([lcdText(bench), isOpen(bench)]).toEqual(['', false]);
    tap(bench, 'guess', 1500, 0);
    expect(isLit(bench, 'warning')).toBe(true);
    says(bench, /^Held for 1\.5\d s$/);
    expect([isLit(bench, 'warning'), isOpen(bench)]).toEqual([false, false]);
    tap(bench, 'guess', 2000, 0);
    expect(opens(bench)).toBe(true);
  });

  test('a key, a lamp, a kept counter, a rule and a letter that were added by hand all work', async () => {
    const flash = await flashOf(withSamples(ino, 'Changing the design'));
    const bench = benchWith(flash, { ...buttons({ bell: 'D5' }), ...leds({ porch: 'D6' }) });
    tap(bench, 'bell', 100, 0);
    expect(bench.part('beeper').toneHz).toBeCloseTo(660, -1);
    bench.run(300);
    tap(bench, 'bell', 60, 3000);
    expect(isLit(bench, 'porch')).toBe(false);
    cutPower(bench, 300);
    tap(bench, 'bell');
    says(bench, 'Schön! 3 rings');
    expect([isLit(bench, 'porch'), isLit(bench, 'warning')]).toEqual([true, false]);
  });

  test('drivers of your own give a key that wakes the box, a dial and a lamp', async () => {
    const flash = await flashOf(
      put.boxFields(withSamples(ino, 'A driver of your own'), '.sleepAfterMs(2000)'),
    );
    const bench = benchWith(flash, {
      ...buttons({ tilt: 'D5', a: 'D7', b: 'D8' }),
      ...leds({ laser: 'D6' }),
    });
    tap(bench, 'guess');
    bench.key('a').set(true);
    tap(bench, 'tilt');
    expect([isLit(bench, 'laser'), opens(bench)]).toEqual([true, false]);
    bench.run(3000);
    expect([isLit(bench, 'laser'), bench.chip.isPoweredDown]).toEqual([false, true]);

    bench.key('b').set(true);
    tap(bench, 'tilt', 150);
    expect([isLit(bench, 'laser'), opens(bench)]).toEqual([true, false]);
    tap(bench, 'tilt');
    expect(opens(bench)).toBe(true);
  });

  describe('code that makes every call in every pass', () => {
    const CODE = `
      int presses, hooked, releases;
      void notePress(KeyName) { hooked++; }
      void setup() {
        box::set(COUNTER_TRIES, 9);
        box::onGameBegin([] { Serial.print('G'); });
        box::onPuzzleBegin([](StageName) { Serial.print('P'); });
        box::onGameEnd([] { Serial.print('E'); });
        box::onPress(notePress);
        box::begin();
      }
      void loop() {
        box::run();
        presses += box::wasPressed(KEY_GUESS) && box::wasPressed(box::ANY_KEY);
        releases += box::wasReleased(KEY_GUESS);
        for (int any = -1; any < 300; any += 60) box::light(any), box::set(any, 7), box::win(any), box::show(any, 7);
        box::light(LAMP_WARNING);
        box::beep(VOICE_BEEPER, 440, 1000);
        box::add(COUNTER_TRIES, 2000000000);
        box::show(SCREEN_SCREEN, presses, ' ', hooked, ' ', releases, " 5°é ", COUNTER_TRIES);
        if (box::valueOf(DIAL_KNOB) > 900) box::go(STAGE_1, box::THE_REWARD);
      }`;
    let flash;
    beforeAll(async () => {
      let edited = put.names(
        put.code(ino, CODE),
        'enum KeyName : uint8_t { KEY_GUESS, KEY_OWNER, NUMBER_OF_KEYS };',
      );
      edited = put.boxFields(
        put.parts(edited, 'Contact(KEY_OWNER).pin(5),'),
        '.sleepAfterMs(3000).owner(Owner().keys(KEY_OWNER))',
      );
      // With no start key, only the engine stands between such code and a box that is won again and again.
      flash = await flashOf(replaced(edited, '.startKey(KEY_GUESS)', ''));
    });
    const start = () => benchWith(flash, buttons({ owner: 'D5' }));

    test('sees each press once, in loop() and in a hook, also the one that wakes the box', () => {
      const bench = start();
      for (let count = 0; count < 12; count++) tap(bench, 'guess', 30 + count, 45 + 3 * count);
      says(bench, '12 12 12 5°? / 30000');
      bench.run(4500);
      expect(bench.chip.isPoweredDown).toBe(true);
      tap(bench, 'guess');
      says(bench, /^13 13 13/);
    });

    test('lets the box sleep in the dark, and is told of the game in order', () => {
      const bench = start();
      let printed = '';
      bench.chip.serial.onByte = (byte) => (printed += String.fromCharCode(byte));
      expect([isLit(bench, 'warning'), Math.round(bench.part('beeper').toneHz)]).toEqual([true, 440]);
      bench.run(4500);
      expect([bench.chip.isPoweredDown, isLit(bench, 'warning')]).toEqual([true, false]);
      expect([lcdText(bench), bench.part('beeper').toneHz, isOpen(bench)]).toEqual(['', 0, false]);
      tap(bench, 'guess');
      expect(printed).toBe('EGP');
    });

    test('lets the owner in, and hears no press of the hidden key', () => {
      const bench = start();
      tap(bench, 'owner', 1500, 0);
      expect(opens(bench, 2000)).toBe(true);
      says(bench, /^0 0 0/, 2000);
    });

    test('wins one game with nobody there, and no more', () => {
      const bench = start();
      bench.dial('knob').set(1000);
      expect(opens(bench)).toBe(true);
      expect(bench.runUntil(() => !isOpen(bench), 600)).toBe(true);
      expect(opens(bench, 12_000)).toBe(false);
      expect(bench.chip.isPoweredDown).toBe(true);
    });
  });

  test('a part of a new kind names its spare files, and works once they are moved', async () => {
    const edited = withSamples(ino, 'Adding a part');
    const [{ message }] = (await compile(edited)).diagnostics;
    expect(message).toMatch(
      /^To use Tm1637, move these files from the sketch's folder spare to its folder src/,
    );
    for (const file of message.match(/[\w-]+\.cpp/g))
      renameSync(join(dirname(path), 'spare', file), join(dirname(path), 'src', file));

    const bench = benchWith(await flashOf(edited), {
      digits: { type: 'tm1637', dataPin: 'D7', clockPin: 'D8' },
    });
    bench.dial('knob').set(1000);
    expect(bench.runUntil(() => digitsShow(bench, 'digits', '1000'), 500)).toBe(true);
  });
});
