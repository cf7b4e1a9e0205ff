import { describe, expect, test } from 'vitest';
import { answer, watchLevel } from '../../../src-core/catalog/puzzles/memory/player';
import { Finder } from '../../../src-core/run/finder/finder';
import { awaitPowerOn } from '../../../src-core/run/finder/start-box';
import { Bench } from '../../../src-core/run/simulator/bench';
import { compileSketch, lacksArduino } from '../../support/arduino';
import { built, example } from '../../support/boxes';
import { describeBothBuilds } from '../../support/builds';
import { degreesOf, isOpen, opensWithin, pulsesOn } from '../../support/probes';
import { winBox, winStages } from '../../support/win-box';

const { design } = built(example('simon'));
const [stage] = design.stages;
const KEYS = stage.signals.map(({ key }) => key);
const LAMP_PINS = stage.signals.map(({ lamp }) => design.parts[lamp].pin);

/** Plays up to the finder's turn in the level, and returns the right answer. */
function reachTurn(finder, levelIndex) {
  awaitPowerOn(finder);
  finder.startGame();
  finder.sitThrough(stage.cues.intro);
  for (const level of stage.levels.slice(0, levelIndex)) {
    answer(stage, watchLevel(stage, level, finder), finder);
    finder.sitThrough(stage.cues.levelWon);
  }
  return watchLevel(stage, stage.levels[levelIndex], finder);
}

/** Wins, and returns for each level the times from flash to flash. */
function winAndTime(bench) {
  const lamps = LAMP_PINS.map((pin) => pulsesOn(bench, pin));
  const turns = pulsesOn(bench, 'D13');
  winBox(new Finder(bench));
  const flashes = lamps.flatMap((pulses) => pulses.map(({ at }) => at)).sort((a, b) => a - b);
  return stage.levels.map(({ length }, index) => {
    const shown = flashes.filter((at) => at < turns[index].at).slice(-length);
    return shown.slice(1).map((at, before) => at - shown[before]);
  });
}

function expectPace(levels, wanted) {
  expect(levels.map((times) => times.length)).toEqual([3, 4, 4, 5, 6]);
  levels.forEach((times, index) => {
    for (const ms of times) expect(Math.abs(ms / wanted[index] - 1)).toBeLessThan(0.01);
  });
}

function expectLoss(bench, servo) {
  const failedTune = () => Math.abs(bench.part('speaker').toneHz - 73) < 1;
  expect(bench.runUntil(failedTune, 4000)).toBe(true);
  bench.run(20_000);
  expect(servo.filter((pulse) => Math.abs(degreesOf(pulse) - 90) > 2)).toEqual([]);
}

function testAWin(newBench) {
  test('flashes at the pace of each level, opens for 6 s when won, and locks again', () => {
    const bench = newBench();
    const servo = pulsesOn(bench, 'D3');
    expectPace(winAndTime(bench), [2150, 1950, 1650, 1450, 1350]);
    expect(isOpen(bench)).toBe(false);

    bench.run(20_000);
    const opening = servo.findIndex((pulse) => degreesOf(pulse) > 130);
    const closing = servo.findIndex((pulse, index) => index > opening && degreesOf(pulse) < 130);
    expect(Math.abs(degreesOf(servo[opening]) - 170)).toBeLessThan(1.5);
    expect(Math.abs(servo[closing].at - servo[opening].at - 6000)).toBeLessThan(25);
    expect(bench.part('latch').lock).toMatchObject({ isOpen: false, isDriven: false });
  });
}

function testOtherFinders(newBench) {
  test.each([
    ['presses held 600 ms', { holdMs: 600, restMs: 100, bounceMs: 0 }],
    ['taps of 40 ms at 8 a second', { holdMs: 40, restMs: 85, bounceMs: 0 }],
    ['5 ms of bounce', { holdMs: 120, restMs: 180, bounceMs: 5 }],
    ['quick taps that bounce', { holdMs: 40, restMs: 85, bounceMs: 5 }],
  ])('is won by %s', (_name, hands) => {
    const bench = newBench();
    winBox(new Finder(bench, hands));
    expect(opensWithin(bench, 8000)).toBe(true);
  });

  test('lights the lamp of a press within 10 ms', () => {
    const bench = newBench();
    const finder = new Finder(bench, { holdMs: 100, restMs: 233.3, bounceMs: 5 });
    for (const { key, lamp } of reachTurn(finder, 0)) {
      const pulses = pulsesOn(bench, design.parts[lamp].pin);
      finder.press(key);
      const pressedAt = bench.ms;
      bench.run(200);
      expect(pulses[0].at - pressedAt).toBeLessThan(10);
    }
  });

  describe('stays shut when the very last press', () => {
    function upToLastPress() {
      const bench = newBench();
      const servo = pulsesOn(bench, 'D3');
      const finder = new Finder(bench);
      const sequence = reachTurn(finder, 4);
      answer(stage, sequence.slice(0, -1), finder);
      bench.run(300);
      const right = sequence.at(-1).key;
      return { bench, servo, right, others: KEYS.filter((key) => key !== right) };
    }

    test('is wrong', () => {
      const { bench, servo, others } = upToLastPress();
      bench.key(others[0]).set(true);
      expectLoss(bench, servo);
    });

    test.each([0, 25])('is all buttons at once, the right one %i ms ahead', (leadMs) => {
      const { bench, servo, right, others } = upToLastPress();
      bench.key(right).set(true);
      bench.run(leadMs);
      for (const key of others) bench.key(key).set(true);
      expectLoss(bench, servo);
    });

    test('comes too late', () => {
      const { bench, servo, right } = upToLastPress();
      bench.chip.after(2600, () => bench.key(right).set(true));
      expectLoss(bench, servo);
    });
  });

  test('is quiet after a win until a press, and can then be won again', () => {
    const bench = newBench();
    const finder = new Finder(bench);
    winBox(finder);
    bench.run(8000);
    const speaker = pulsesOn(bench, 'D12');
    bench.run(20_000);
    expect(speaker).toEqual([]);

    finder.press('top');
    bench.run(500);
    expect(speaker).not.toEqual([]);
    finder.startGame();
    winStages(finder);
    expect(opensWithin(bench, 8000)).toBe(true);
  });
}

describeBothBuilds('simon', testAWin, testOtherFinders);

describe.skipIf(lacksArduino())('the Simon sketch', () => {
  test('plays a timing that was edited by hand', async () => {
    const edited = await compileSketch(design, (ino) => ino.replace('.gapMs(1800)', '.gapMs(600)'));
    const { design: slower } = built(example('simon', (file) => (file.stages[0].levels[1].gapMs = 600)));
    const bench = new Bench(slower, { flash: edited.flash });
    expectPace(winAndTime(bench), [2150, 750, 1650, 1450, 1350]);
    expect(opensWithin(bench, 8000)).toBe(true);
  });
});
