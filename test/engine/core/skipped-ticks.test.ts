import { expect, test } from 'vitest';
import { Finder } from '../../../src-core/run/finder/finder';
import { winBox } from '../../../src-core/run/finder/play-box';
import { Bench } from '../../../src-core/run/simulator/bench';
import { replay } from '../../../src-core/run/simulator/moves';
import { Probe } from '../../../src-core/run/simulator/probe';
import { built, example } from '../../support/boxes';
import { bursts, expectTimes, pulsesOn } from '../../support/probes';

/** When each flash, tone and move of a servo begins. */
function watchOutputs(bench) {
  const pins = Object.values(bench.design.parts).flatMap(({ pin }) => pin ?? []);
  const pulses = pins.map((pin) => pulsesOn(bench, pin));
  return () => pulses.flatMap((ofPin) => bursts(ofPin, 25).map(({ at }) => at));
}

test.each(['simon', 'wire-cut', 'morse-key'])('%s skips most ticks, and nothing comes later', (name) => {
  const { design, image } = built(example(name));
  const { address } = new Probe(image).placeOf('core/clock.cpp', 'waitMs');
  const takeEveryTick = ({ writeHooks }) => (writeHooks[address] = () => true);
  const skipping = new Bench(design, { flash: image.bytes });
  const busy = new Bench(design, { flash: image.bytes, onStart: takeEveryTick });
  const [skippingTimes, busyTimes] = [watchOutputs(skipping), watchOutputs(busy)];

  const finder = new Finder(skipping);
  winBox(finder);
  skipping.run(12_000);
  replay([busy], finder.moves);
  busy.run(skipping.ms);

  expect(busyTimes().length).toBeGreaterThan(10);
  expectTimes(skippingTimes(), busyTimes(), 0.1);
  expect(skipping.chip.awakeMs).toBeLessThan(busy.chip.awakeMs / 3);
});
