import { expect, test } from 'vitest';
import { readCoordinates } from '../../../src-core/base/coordinates/coordinates';
import { oledPicture } from '../../../src-core/catalog/parts/oled/oled';
import { enterCode } from '../../../src-core/catalog/puzzles/code/player';
import { carryTo } from '../../../src-core/catalog/puzzles/journey/journey';
import { knockRhythm } from '../../../src-core/catalog/puzzles/knock/knock';
import { keyMorse } from '../../../src-core/catalog/puzzles/morse-entry/morse-entry';
import { hitTarget } from '../../../src-core/catalog/puzzles/reaction/reaction';
import { takeDown } from '../../../src-core/catalog/puzzles/shared/senses';
import { digitsOf } from '../../../src-core/model/text/digits';
import { Finder } from '../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../src-core/run/finder/start-box';
import { describeBothBuilds } from '../../support/builds';
import { bursts, opensWithin, pulsesOn } from '../../support/probes';
import { lcdSays, lcdText } from '../../support/reading';
import { winBox, winStages } from '../../support/win-box';

const HANDS = { holdMs: 70, restMs: 110, bounceMs: 5 };

const opens = (bench) => opensWithin(bench, 3000);
const buzzes = (bench) => bench.runUntil(() => Math.abs(bench.part('speaker').toneHz - 150) < 3, 2000);
const shows = (text) => (bench) =>
  bench.runUntil(() => String(bench.part('digits').screen.columns) === String(digitsOf(text, 4)), 2000);
const oledShows = (text) => (bench) => {
  const wanted = String(oledPicture(bench.design.parts.screen, text));
  for (let look = 0; look < 40; look++, bench.run(50))
    if (String(bench.part('screen').screen.columns) === wanted) return true;
  return false;
};

function blinks314(bench) {
  const lamp = pulsesOn(bench, 'D6');
  bench.run(12_000);
  return String(bursts(lamp, 1000).map(({ waves }) => waves)) === '3,1,4';
}

/** For each example: what shows a win, how to lose it, and what shows that. */
const BOXES = {
  'keypad-code': [
    opens,
    (stage, finder) => enterCode(stage, '18711', finder),
    (bench) => lcdSays(bench, 'Wrong code'),
  ],
  'hear-and-type': [
    blinks314,
    (stage, finder) =>
      enterCode(
        stage,
        takeDown(stage.cues.background[0], finder).replace(/.$/, (last) => (last === 'E' ? 'T' : 'E')),
        finder,
      ),
    buzzes,
  ],
  mastermind: [
    opens,
    (stage, finder) => {
      for (let press = 0; press < 32; press++) finder.pressTogether(stage.keys.slice(0, 2));
    },
    (bench) => lcdSays(bench, /^It was [1-4]{4}$/),
  ],
  'safe-dial': [opens, (stage, finder) => enterCode(stage, '2717', finder), shows('no')],
  'switch-panel': [
    opens,
    ({ keys }, finder) => {
      for (const { key, on } of keys) finder.setKey(key, on);
      for (let value = 0; value <= 1000; value += 10) finder.turn('knob', value);
    },
    (bench) => !bench.runUntil(() => bench.lamp('motor').level > 0, 3000),
  ],
  'shine-a-light': [
    opens,
    (_stage, finder) => {
      // Dawn, many times faster than a real one.
      for (let second = 0; second < 44; second++) {
        finder.turn('eye', 400 + 4 * second);
        finder.bench.run(976);
      }
    },
    (bench) => bench.runUntil(() => String(bench.lamp('lamp').color) === '1,0,0', 2000),
  ],
  quiz: [
    oledShows('The padlock opens with 4719'),
    ({ cues }, finder) => {
      expect(
        oledShows('Which tree drops its needles in autumn?\n1 Spruce\n2 Larch\n3 Yew')(finder.bench),
      ).toBe(true);
      finder.pressTogether(['key2', 'key3']);
      finder.sitThrough([...cues.mistake, { do: 'wait', ms: 100 }]);
      finder.press('key1');
    },
    oledShows('Wrong again.\nBack to the start.'),
  ],
  'secret-knock': [
    opens,
    (stage, finder) =>
      knockRhythm(
        stage,
        stage.gapsMs.map(() => 400),
        finder,
      ),
    (bench) => bench.lamp('wrong').level > 0,
  ],
  'morse-key': [opens, (stage, finder) => keyMorse(stage, 'OPEA', 150, finder), buzzes],
  'quick-hands': [
    opens,
    (stage, finder) => {
      hitTarget(stage, finder);
      finder.press('key1');
      finder.bench.run(100);
    },
    (bench) =>
      bench.runUntil(() => [1, 2, 3, 4].every((pixel) => bench.lamp(`strip.${pixel}`).color[0] > 0), 7000),
  ],
  'buzz-wire': [
    opens,
    (_stage, finder) => {
      finder.bench.run(300);
      finder.holdKey('bentWire', 1700);
      finder.press('finish');
    },
    shows('LOSt'),
  ],
  'reverse-geocache': [
    opens,
    ({ places }, finder) => carryTo(readCoordinates(places[1].at).coordinates, finder),
    (bench) => lcdSays(bench, '1939 m away / 49 tries left'),
  ],
  'three-puzzles': [
    (bench) => lcdSays(bench, 'N 49° 56.031 / E 008° 38.564'),
    (stage, finder) => {
      winStages(finder, [stage]);
      finder.bench.run(300);
      expect(lcdText(finder.bench)).toBe('TFTC is a / 1 thank you');
      finder.press('pad.2');
    },
    (bench) => lcdSays(bench, 'Press any key', 2000),
  ],
};

for (const [name, [isWon, blunder, isLost]] of Object.entries(BOXES)) {
  describeBothBuilds(name, (newBench) => {
    test('is won from its pins', () => {
      const bench = newBench();
      winBox(new Finder(bench, HANDS));
      expect(isWon(bench)).toBe(true);
    });

    test('is lost from its pins, and stays shut', () => {
      const bench = newBench();
      const finder = new Finder(bench, HANDS);
      const [stage] = bench.design.stages;
      awaitPowerOn(finder);
      finder.startGame();
      finder.sitThrough(stage.cues.intro);
      bench.run(20);
      blunder(stage, finder);
      expect(isLost(bench)).toBe(true);
      if (bench.design.parts.latch) expect(opens(bench)).toBe(false);
    });
  });
}
