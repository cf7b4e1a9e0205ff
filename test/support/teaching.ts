import { enterCode } from '../../src-core/catalog/puzzles/code/player';
import { Finder } from '../../src-core/run/finder/finder';
import { Bench } from '../../src-core/run/simulator/bench';
import { benchOf, example } from './boxes';
import { beginTeaching, getIn } from './owner';

/** The keypad example, whose own code is 1871, under an id that outlasts a rename. */
export const safe = (change?) =>
  example('keypad-code', (file) => {
    file.id = 'safe';
    change?.(file);
  });

function type(bench, code) {
  enterCode(bench.design.stages[0], code, new Finder(bench, { holdMs: 60, restMs: 60, bounceMs: 0 }));
  bench.run(400);
}

export function teach(bench, code) {
  const finder = new Finder(bench);
  getIn(finder);
  beginTeaching(finder);
  type(bench, code);
}

/** The EEPROM of a box that was taught 90210 at its keys. */
export function taughtEeprom(bench = benchOf(safe())) {
  bench.run(400);
  teach(bench, '90210');
  return bench.chip.eeprom.memory;
}

/** Those of the codes that open a board with these memories, each tried after a power-up of its own. */
export const codesThatOpen = (design, memories, codes = ['1871', '90210', '2024']) =>
  codes.filter((code) => {
    const bench = new Bench(design, { flash: memories.flash, eeprom: memories.eeprom.slice() });
    bench.run(400);
    type(bench, code);
    return bench.runUntil(() => bench.part('latch').lock.isOpen, 300);
  });
