import { describe, expect, test } from 'vitest';
import { cueMs } from '../../../src-core/catalog/steps/length';
import { Bench } from '../../../src-core/run/simulator/bench';
import { benchAfter, benchOf, built, tap } from '../../support/boxes';
import { expectTimes, pulsesOn } from '../../support/probes';
import { digitsShow, dotsShow } from '../../support/reading';

const panel = { type: 'tm1638', dataPin: 'D3', clockPin: 'D4', strobePin: 'D5' };
const matrix = { type: 'max7219', dataPin: 'D3', clockPin: 'D4', loadPin: 'D5' };

const showing = (screen, step) => ({
  parts: { go: { type: 'button', pin: 'D2' }, screen, done: { type: 'led', pin: 'D6' } },
  startKey: 'go',
  cues: {
    powerOn: [
      { do: 'show', ...step },
      { do: 'show', lamps: ['done'], ms: 100 },
    ],
  },
});

describe('digits', () => {
  test('a full stop shares its digit, so eight digits and their points stand still', () => {
    const bench = benchAfter(2000, showing(panel, { text: '49°56.031.', ms: 5000 }));
    expect(bench.part('screen').screen.columns).toEqual([0x66, 0x6f, 0x63, 0x6d, 0xfd, 0x3f, 0x4f, 0x86]);
  });

  test('a longer text stands, then scrolls out a letter at a time, and its step ends with it', () => {
    const bench = benchOf(showing(panel, { text: '123456789', scrollMs: 200 }));
    const done = pulsesOn(bench, 'D6');
    const times = ['12345678', '23456789', '3456789', '9', ''].map((text) => {
      bench.runUntil(() => digitsShow(bench, 'screen', text), 2000);
      return bench.ms;
    });
    bench.run(300);
    const stepMs = cueMs(bench.design.cues.powerOn.slice(0, 1));
    expectTimes(
      [...times, done[0].at].map((at) => at - times[0]),
      [0, 400, 600, 1800, 2000, stepMs],
      12,
    );
  });

  test('a module that is unplugged presses no key', () => {
    const file = {
      ...showing(panel, { ms: 1 }),
      startKey: 'any',
      cues: { reward: [{ do: 'show', lamps: ['done'], ms: 900 }] },
    };
    const { design, image } = built(file);
    const plugged = new Bench(design, { flash: image.bytes });
    plugged.run(200);
    const data = plugged.chip.pin('D3');
    data.hold(undefined);
    data.hold = () => undefined;
    plugged.run(200);
    expect(plugged.lamp('done').level).toBe(0);
    tap(plugged, 'go');
    expect(plugged.lamp('done').level).toBe(1);
  });
});

describe('a matrix', () => {
  /** What the chip's eight digit registers are sent, read off the pins with no model in between. */
  function rowsSent(options) {
    const bench = benchOf(showing({ ...matrix, ...options }, { text: 'L', ms: 1000 }));
    const [data, clock, load] = ['D3', 'D4', 'D5'].map((pin) => bench.chip.pin(pin));
    const registers = [];
    let word = 0;
    clock.onChange(
      (output) => output === 'high' && (word = ((word << 1) | (data.output === 'high')) & 0xffff),
    );
    load.onChange((output) => output === 'high' && (registers[word >> 8] = word & 0xff));
    bench.run(100);
    expect(dotsShow(bench, 'screen', 'L')).toBe(true);
    expect([9, 11, 12, 15].map((address) => registers[address])).toEqual([0, 7, 1, 0]);
    return registers.slice(1, 9);
  }

  test.each([
    [{}, [0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0xf8, 0]],
    [{ mirrored: true }, [1, 1, 1, 1, 1, 1, 0x1f, 0]],
    [{ turned: 'upsideDown' }, [0, 0x1f, 1, 1, 1, 1, 1, 1]],
    [{ turned: 'right' }, [0x7f, 0x40, 0x40, 0x40, 0x40, 0, 0, 0]],
  ])('built as %o is sent an L to suit', (options, rows) => {
    expect(rowsSent(options)).toEqual(rows);
  });

  test('of four holds five letters still, and scrolls six a dot at a time', () => {
    const four = { ...matrix, modules: 4 };
    const still = benchAfter(2000, showing(four, { text: 'Hi 5°', ms: 5000 }));
    expect(dotsShow(still, 'screen', 'Hi 5°')).toBe(true);

    const bench = benchAfter(100, showing(four, { text: 'Hello!', scrollMs: 120 }));
    const seen = new Set();
    bench.runUntil(
      () => !seen.add(String(bench.part('screen').screen.columns)) || dotsShow(bench, 'screen', 'ello!'),
      1000,
    );
    expect(dotsShow(bench, 'screen', 'ello!')).toBe(true);
    expect(seen.size).toBeGreaterThanOrEqual(7);
  });
});
