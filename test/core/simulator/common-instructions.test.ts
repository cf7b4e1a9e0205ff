import { avrInstruction, CPU } from 'avr8js';
import { expect, test } from 'vitest';
import { randomNumbersFrom } from '../../../src-core/base/random-numbers';
import { runCommonInstructions } from '../../../src-core/catalog/boards/atmega328p/chip/common-instructions';
import { seeded } from '../../support/effort';

const EDGES = [0, 1, 0x7f, 0x80, 0xfe, 0xff];
const { seed, numRuns } = seeded(6);
const randomBelow = randomNumbersFrom(seed);
const randomByte = () => EDGES[randomBelow(12)] ?? randomBelow(256);

const program = Uint16Array.from({ length: 0x4000 }, () => randomBelow(0x10000));
const [ours, theirs] = [new CPU(program, 2048), new CPU(program, 2048)];
ours.data.set(ours.data.map(randomByte));
let hookCalls = 0;
for (const cpu of [ours, theirs]) {
  for (let address = 0x20; address < cpu.data.length; address += 11) {
    cpu.readHooks[address] = () => hookCalls++;
    cpu.writeHooks[address + 3] = () => void hookCalls++;
  }
}

/** From a random state, whose pointers mostly lead into memory. Returns the cycles that ours ran for. */
function runBoth(pc, cycles) {
  for (let register = 0; register < 32; register++) ours.data[register] = randomByte();
  for (const pointer of [28, 30]) if (randomBelow(4)) ours.data[pointer + 1] = randomBelow(3);
  ours.data[0x5f] = randomBelow(256);
  ours.SP = 0x200 + randomBelow(0x600);
  theirs.data.set(ours.data);
  const start = { pc, cycles: 0, nextInterrupt: randomBelow(4) ? -1 : 2 };
  for (const cpu of [ours, theirs]) Object.assign(cpu, start);
  hookCalls = 0;

  const lowestSp = runCommonInstructions(ours, cycles);
  let [theirLowestSp, wasInterruptDue] = [theirs.SP, false];
  while (theirs.cycles < ours.cycles) {
    avrInstruction(theirs);
    theirLowestSp = Math.min(theirLowestSp, theirs.SP);
    wasInterruptDue ||= theirs.interruptsEnabled && theirs.nextInterrupt >= 0;
  }
  const checks = {
    memory: Buffer.compare(ours.data, theirs.data) === 0,
    pc: ours.pc === theirs.pc,
    cycles: ours.cycles === theirs.cycles && ours.cycles < cycles,
    stack: lowestSp === theirLowestSp,
    hooks: hookCalls === 0,
    interrupts: !wasInterruptDue,
  };
  for (const check in checks)
    if (!checks[check]) expect.fail(`${check}, from opcode ${program[pc].toString(16)}, with seed ${seed}`);
  return ours.cycles;
}

test('each opcode that is not left to avr8js does just what it does there', () => {
  const taken = new Set();
  for (let opcode = 0; opcode < 0x10000; opcode++) {
    const pc = 1 + randomBelow(program.length - 1);
    program[pc] = opcode;
    for (let run = 0; run < numRuns; run++) if (runBoth(pc, 5) > 0) taken.add(opcode);
  }
  expect(taken.size).toBeGreaterThan(55_000);
});

test('a run of instructions ends in time, and before a hook or an interrupt', () => {
  const spent = Array.from({ length: 2000 * numRuns }, () =>
    runBoth(randomBelow(0x4000), 1 + randomBelow(40)),
  );
  expect(spent.some((cycles) => cycles > 35)).toBe(true);
});
