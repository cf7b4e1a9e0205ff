import { expect, test } from 'vitest';
import { withValue } from '../../../src-core/design/path';
import { ConnectedBox } from '../../../src-core/link/connected-box';
import { Bench } from '../../../src-core/simulator/bench';
import { checksOf } from '../../../src-core/studio/wiring-test/checks';
import { findingsOf } from '../../../src-core/studio/wiring-test/findings';
import { wordsFor } from '../../../src-core/studio/wiring-test/questions';
import {
  answer,
  beginWalk,
  currentCheck,
  goBack,
  skipPart,
  skipRest,
  takeKey,
} from '../../../src-core/studio/wiring-test/walk';
import { built, example, EXAMPLE_NAMES, whileRunning } from '../../support/boxes';

const JOG_DEG = 120;

/** An owner takes the test on a box that runs `file`, and whose pins are as `rewired` says. */
async function testWiring(file, rewired = {}) {
  const { design, image } = built(file);
  const soldered = Object.entries(rewired).reduce(
    (changed, [place, pin]) => withValue(changed, ['parts', ...place.split('.')], pin),
    design,
  );
  const bench = new Bench(soldered, { flash: image.bytes });
  const box = await whileRunning(bench, ConnectedBox.connect(bench.plugIn()));
  const pass = (ms) => whileRunning(bench, new Promise((resolve) => bench.chip.after(ms, resolve)));
  let walk = beginWalk(design);
  box.onEvent((event) => event.kind === 'key' && (walk = takeKey(walk, event.name, event.isOn)));

  function isWorking({ role, end, probe }) {
    if (role === 'voice') return bench.part(end.part).toneHz > 0;
    if (role === 'lock') return Math.abs(bench.part(end.part).lock.angleDeg - JOG_DEG) < 2;
    if (role === 'screen') return bench.part(end.part).screen.columns.some(Boolean);
    if (role === 'key') return false;
    const { level, color } = bench.lamp(end.name);
    return (probe.color ? color[['red', 'green', 'blue'].indexOf(probe.color)] : level) > 0;
  }

  for (let check; (check = currentCheck(walk));) {
    const probe = check.role === 'lock' ? { ...check.probe, degrees: JOG_DEG } : check.probe;
    await whileRunning(bench, box.controls.test(probe));
    await pass(check.role === 'lock' ? 500 : 100);
    for (let move = 0; check.role === 'key' && move < 2; move++) {
      bench.key(check.end.name).set(!bench.key(check.end.name).isClosed);
      await pass(100);
    }
    if (currentCheck(walk) !== check) continue;
    const seen = walk.checks.find(isWorking);
    walk = answer(
      walk,
      seen === check ? { saw: 'it' } : seen ? { saw: 'another', check: seen } : { saw: 'nothing' },
    );
  }
  const findings = findingsOf(walk);
  const swaps = findings.flatMap(({ swap }) => swap ?? []);
  const mended = swaps.reduce((changed, { path, value }) => withValue(changed, path, value), design);
  return { messages: findings.map(({ message }) => message), swaps, mended, soldered };
}

test.each(['simon', 'wire-cut', 'rgb-memory', 'two-colour', 'ring-sound'])(
  '%s, wired as designed, passes',
  async (name) => {
    expect((await testWiring(example(name))).messages).toEqual([]);
  },
);

test('two swapped buttons are named, with the pins that they are on', async () => {
  const { messages, mended, soldered } = await testWiring(example('simon'), {
    'top.pin': 'D6',
    'left.pin': 'D7',
  });
  expect(messages).toEqual(['The wires of "left" and "top" are swapped, with "left" on D7 and "top" on D6.']);
  expect(mended).toEqual(soldered);
});

const withMore = example('simon', ({ parts }) => {
  parts.glow = { type: 'rgbLed', redPin: 'A0', greenPin: 'A1', bluePin: 'A2' };
  parts.fuse = { type: 'wire', pin: 'A3' };
});
const withPanels = example('simon', ({ parts }) => {
  parts.one = { type: 'tm1638', dataPin: 'A0', clockPin: 'A1', strobePin: 'A2' };
  parts.two = { type: 'tm1638', dataPin: 'A0', clockPin: 'A1', strobePin: 'A3' };
});

test.each([
  ['two lamps', withMore, { 'topLight.pin': 'D8', 'rightLight.pin': 'D11' }, 'are swapped'],
  [
    'three lamps',
    withMore,
    { 'topLight.pin': 'D10', 'leftLight.pin': 'D9', 'bottomLight.pin': 'D11' },
    'are mixed up',
  ],
  ['three buttons', withMore, { 'top.pin': 'D6', 'left.pin': 'D5', 'bottom.pin': 'D7' }, 'are mixed up'],
  ['a wire and a button', withMore, { 'fuse.pin': 'D4', 'right.pin': 'A3' }, 'are swapped'],
  ['two legs of an RGB LED', withMore, { 'glow.redPin': 'A2', 'glow.bluePin': 'A0' }, 'are swapped'],
  ['a lamp and the speaker', withMore, { 'ready.pin': 'D12', 'speaker.pin': 'D13' }, 'may be swapped'],
  ['a button and a lamp', withMore, { 'right.pin': 'D8', 'rightLight.pin': 'D4' }, 'may be swapped'],
  ['two modules', withPanels, { 'one.strobePin': 'A3', 'two.strobePin': 'A2' }, 'are swapped'],
])('the swap that it offers for %s makes the design fit the box', async (_, file, rewired, words) => {
  const { messages, mended, soldered } = await testWiring(file, rewired);
  expect(messages.at(-1)).toContain(words);
  expect(mended).toEqual(soldered);
});

test('lamps on pins that nothing drives are called dead, and no swap is offered', async () => {
  const { messages, swaps } = await testWiring(example('simon'), { 'ready.pin': 'A5', 'topLight.pin': 'A4' });
  expect(messages).toEqual([
    expect.stringContaining('"topLight" does nothing. It belongs on D11.'),
    expect.stringContaining('"ready" does nothing. It belongs on D13.'),
  ]);
  expect(swaps).toEqual([]);
});

test('a button that is on at rest is named', () => {
  const walk = takeKey(takeKey(beginWalk(built(example('simon')).design), 'top', false), 'top', true);
  expect(findingsOf(walk)).toEqual([{ message: expect.stringContaining('"top" is on until it is pressed') }]);
});

test('answers that contradict each other offer no swap', () => {
  const start = beginWalk(built(example('simon')).design);
  const walk = answer(answer(start, { saw: 'another', check: start.checks[1] }), { saw: 'it' });
  expect(findingsOf(walk)).toEqual([
    { message: expect.stringContaining('"left" answered in place of "top"') },
  ]);
});

test('the owner can skip a whole module, go back, and stop', () => {
  let walk = beginWalk(built(withPanels).design);
  while (currentCheck(walk).label !== 'one.key1') walk = skipPart(walk);
  expect(currentCheck(skipPart(walk)).label).toBe('two.key1');
  expect(currentCheck(goBack(walk)).label).toBe('right');
  expect([currentCheck(skipRest(walk)), findingsOf(skipRest(walk))]).toEqual([undefined, []]);
});

test.each(EXAMPLE_NAMES)('no two checks of %s ask the same', (name) => {
  const { design } = built(example(name));
  const questions = checksOf(design).map((check) => wordsFor(check, design).question);
  expect(new Set(questions).size).toBe(questions.length);
});

test('a dial is checked after the keys, with no part working', () => {
  const checks = checksOf(built(example('safe-dial')).design);
  expect(checks.slice(0, 2).map(({ label, probe }) => [label, probe])).toEqual([
    ['push', undefined],
    ['knob (dial)', undefined],
  ]);
});
