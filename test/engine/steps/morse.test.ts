import { expect, test } from 'vitest';
import { morseMs, toMorse } from '../../../src-core/model/text/morse';
import { Finder } from '../../../src-core/run/finder/finder';
import { benchOf, example } from '../../support/boxes';
import { bursts, pulsesOn } from '../../support/probes';
import { readMorse, watchLamp } from '../../support/reading';
import { winBox } from '../../support/win-box';

const dotMs = 20;

test.each([
  ['THE QUICK BROWN FOX JUMPS OVER A LAZY DOG'],
  [`0123456789 .,:?'-/()"=+@ ÉÄÖÜÅÈÇÑ`],
  ['n 49° 56.031\n e 008°38.564 ', 'N 49 56.031 E 008 38.564'],
  ['Gru\u0308ße ‘x’ <AR>', "GRÜßE 'X' +"],
  ['A! B&C; D_E $5 ẞ <SK>', 'A! B&C; D_E $5 ß <SK>'],
  ['Blåbær, Tromsø, à côté', 'BLÅBÄR, TROMSÖ, Å COTÉ'],
])('"%s" reads back off an LED, a module, a buzzer and the speaker at once', (text, wanted = text) => {
  const bench = benchOf({
    parts: {
      led: { type: 'led', pin: 'D2', brightnessPercent: 20 },
      buzzer: { type: 'buzzer', pin: 'D3' },
      speaker: { type: 'speaker', pin: 'D4' },
      panel: { type: 'tm1638', dataPin: 'D5', clockPin: 'D6', strobePin: 'D7' },
    },
    startKey: 'any',
    cues: { powerOn: [{ do: 'morse', text, lamps: ['led', 'buzzer', 'panel.led3'], toneHz: 700, dotMs }] },
  });
  const onPins = ['D2', 'D3', 'D4'].map((pin) => pulsesOn(bench, pin));
  const onModule = watchLamp(bench, 'panel.led3', morseMs({ text, dotMs }) + 100);
  for (const marks of [onModule, ...onPins.map((pulses) => bursts(pulses, 5))]) {
    expect(readMorse(marks, dotMs)).toBe(wanted);
  }
});

test('a clue goes on behind a game of memory, which can still be won', () => {
  const bench = benchOf(
    example('simon', (file) => {
      file.parts.clue = { type: 'led', pin: 'A0' };
      file.stages[0].levels = [{ length: 4, showMs: 150, gapMs: 300 }];
      file.stages[0].cues.background = [{ do: 'morse', text: 'OAK', lamps: ['clue'], dotMs: 30 }];
    }),
  );
  const clue = pulsesOn(bench, 'A0');
  winBox(new Finder(bench));
  expect(readMorse(clue, 30)).toMatch(/^OAK OAK/);
  expect(bench.runUntil(() => bench.part('latch').lock.isOpen, 8000)).toBe(true);
});

test('characters with no code are named, once each', () => {
  expect(toMorse('a% ж% <x').unknown).toEqual(['%', 'Ж', '<']);
});
