import { expect, test } from 'vitest';
import { Bench } from '../../../src-core/run/simulator/bench';
import { Probe } from '../../../src-core/run/simulator/probe';
import { built, connect, tap, whileRunning } from '../../support/boxes';
import { watchCuts } from '../../support/eeprom';
import { buttons } from '../../support/pieces';

const TWEAKS_END = 436;

const { design, image } = built({
  name: 'Bits',
  parts: buttons({ a: 'D2', b: 'D3', hidden: 'D4' }),
  stages: [{ puzzle: 'code', keys: ['a', 'b'], symbols: 'ab', answers: ['abba'] }],
  lockOut: { afterFailures: 1 },
  owner: { keys: ['hidden'], teachKey: 'hidden' },
});
const probe = new Probe(image);
const benchWith = (eeprom?) => new Bench(design, { flash: image.bytes, eeprom, onStart: probe.attach });
const taught = () => probe.peekText('core/tweaks.cpp', 'kept.taught.bytes');

function startWith(bench, eeprom) {
  bench.chip.eeprom.memory.set(eeprom);
  bench.restart('power');
  bench.runUntil(() => bench.chip.pin('D0').output === 'pullUp', 200);
}

function* flipsOf(memory, from, to) {
  for (let address = from; address < to; address++) {
    if (memory[address] === 0xff) continue;
    for (let bit = 0; bit < 8; bit++) yield memory.with(address, memory[address] ^ (1 << bit));
  }
}

async function teach(bench, code) {
  const box = await connect(bench);
  await whileRunning(bench, box.setTaughtAnswer(Buffer.from(code)));
  await box.close();
}

async function taughtTwice() {
  const bench = benchWith();
  for (const code of ['aaab', 'baba']) await teach(bench, code);
  return bench;
}

test('no flipped bit brings back the answer before the taught one', async () => {
  const bench = await taughtTwice();
  const answers = [...flipsOf(bench.chip.eeprom.memory, 0, TWEAKS_END)].map((eeprom) => {
    startWith(bench, eeprom);
    return taught();
  });
  expect(answers.length).toBeGreaterThan(300);
  expect(new Set(answers)).toEqual(new Set(['baba']));
});

test.each([0, 218])('a damaged copy at %i is mended, so that the other may fail next', async (slot) => {
  const bench = await taughtTwice();
  const { memory } = bench.chip.eeprom;
  for (const address of [slot + 9, 218 - slot + 9]) {
    startWith(bench, memory.with(address, memory[address] ^ 1));
    expect(taught()).toBe('baba');
    bench.run(200);
  }
  const whole = memory.slice(0, TWEAKS_END);
  startWith(bench, memory);
  bench.run(200);
  expect(memory.slice(0, TWEAKS_END)).toEqual(whole);
});

test('a power cut at any write leaves the old taught answer or the new, and then in both copies', async () => {
  const bench = await taughtTwice();
  const cuts = watchCuts(bench);
  await teach(bench, 'bbaa');
  const other = benchWith();
  const answers = cuts.map((cut) => {
    startWith(other, cut);
    other.run(100);
    const answer = taught();
    const mended = other.chip.eeprom.memory.slice();
    for (const address of [9, 218 + 9]) {
      startWith(other, mended.with(address, 0));
      expect(taught()).toBe(answer);
    }
    return answer;
  });
  expect(answers.filter((answer, at) => answer !== answers[at - 1])).toEqual(['baba', 'bbaa']);
});

test('no flipped bit in the newest saves of the log ends a lock-out', () => {
  const bench = benchWith();
  bench.run(500);
  for (const key of 'bbbb') tap(bench, key);
  const before = bench.chip.eeprom.memory.slice();
  bench.run(3000);
  expect(probe.progress.phase).toBe('lockedOut');
  const { memory } = bench.chip.eeprom;
  // Whichever bit of a slot it is, the slot's CRC fails. So one in each byte that those saves wrote will do.
  const flips = [...memory.keys()].flatMap((at) =>
    memory[at] === before[at] ? [] : [memory.with(at, memory[at] ^ 4)],
  );
  expect(flips.length).toBeGreaterThan(20);
  for (const eeprom of flips) {
    startWith(bench, eeprom);
    expect(probe.standing).toMatchObject({ failures: 1, wrongAnswers: 1 });
  }
});
