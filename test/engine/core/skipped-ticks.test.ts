import { expect, test } from 'vitest';
import { engineNumber } from '../../../src-core/model/engine/facts';
import { Finder } from '../../../src-core/run/finder/finder';
import { Bench } from '../../../src-core/run/simulator/bench';
import { replay } from '../../../src-core/run/simulator/moves';
import { Probe } from '../../../src-core/run/simulator/probe';
import { built, example } from '../../support/boxes';
import { bursts, expectTimes, pulsesOn } from '../../support/probes';
import { winBox } from '../../support/win-box';

/** Each tick that is taken begins by setting `waitMs` to this. */
const LONGEST_WAIT_MS = engineNumber('core/clock.cpp', 'LONGEST_WAIT_MS');
const BEAT_MS = 1.024;

/**
 * A key that moves in a tick's first 30 µs is seen in that tick if it is taken anyway, and else in the next. Either
 * is right, but the moment of a key deals the next sequence. So this finder's moves wait for the middle of a beat.
 */
class MidBeatFinder extends Finder {
  tickAtMs = 0;

  make(move) {
    const intoBeatMs = (this.bench.ms - this.tickAtMs + BEAT_MS / 2) % BEAT_MS;
    this.bench.chip.after(BEAT_MS - intoBeatMs, () => super.make(move));
    return 0;
  }
}

/** When each flash, tone and move of a servo begins. */
function watchOutputs(bench) {
  const pins = Object.values(bench.design.parts).flatMap(({ pin }) => pin ?? []);
  const pulses = pins.map((pin) => pulsesOn(bench, pin));
  return () => pulses.flatMap((ofPin) => bursts(ofPin, 25).map(({ at }) => at));
}

test.each(['simon', 'wire-cut', 'morse-key'])('%s skips most ticks, and nothing comes later', (name) => {
  const { design, image } = built(example(name));
  const { address } = new Probe(image).placeOf('core/clock.cpp', 'waitMs');
  const benchWith = (onWait) =>
    new Bench(design, { flash: image.bytes, onStart: ({ writeHooks }) => (writeHooks[address] = onWait) });
  const skipping = benchWith((ms) => {
    if (ms === LONGEST_WAIT_MS) finder.tickAtMs = skipping.ms;
  });
  // The write is dropped, so it never waits.
  const busy = benchWith(() => true);
  const [skippingTimes, busyTimes] = [watchOutputs(skipping), watchOutputs(busy)];

  const finder = new MidBeatFinder(skipping);
  winBox(finder);
  skipping.run(12_000);
  replay([busy], finder.moves);
  busy.run(skipping.ms);

  expect(busyTimes().length).toBeGreaterThan(10);
  expectTimes(skippingTimes(), busyTimes(), 0.1);
  expect(skipping.chip.awakeMs).toBeLessThan(busy.chip.awakeMs / 3);
});
