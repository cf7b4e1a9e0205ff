import { describe, expect, test } from 'vitest';
import { mirror } from '../../../src-core/run/link/mirror';
import { decodeLog } from '../../../src-core/run/link/play-log';
import { benchOf, connect, example, letPass, whileRunning } from '../../support/boxes';
import { bursts, expectTimes, isOpen, pulsesOn } from '../../support/probes';
import { digitsShow } from '../../support/reading';

async function connected(file, wrap = (wire) => wire) {
  const bench = benchOf(file);
  const box = await connect(bench, wrap(bench.plugIn()));
  const pass = (ms) => letPass(bench, ms);
  const after = async (promise, ms = 50) => (await whileRunning(bench, promise), pass(ms));
  return { bench, box, pass, after };
}

test('the owner can jump to a stage and force a win, and neither is logged', async () => {
  const { bench, box, after } = await connected(example('simon', (file) => file.stages.push(file.stages[0])));
  await after(box.controls.jumpTo(1), 2100);
  expect(box.status).toMatchObject({ phase: 'playing', stage: 1, level: 0 });
  await after(box.controls.forceWin(), 6000);
  expect(isOpen(bench)).toBe(true);
  expect(decodeLog(await whileRunning(bench, box.readLog()))).toMatchObject({ games: 0, wins: 0 });
  await expect(after(box.controls.jumpTo(3))).rejects.toThrow('refused');
});

test('a request whose reply is lost acts once', async () => {
  let isDeaf = false;
  const deafen = (wire) => ({
    ...wire,
    listen: (onBytes, onClosed) => wire.listen((bytes) => isDeaf || onBytes(bytes), onClosed),
  });
  const reward = [
    { do: 'show', lamps: ['ready'], ms: 50 },
    { do: 'wait', ms: 5000 },
  ];
  const { bench, box, after } = await connected(
    example('simon', (file) => (file.cues.reward = reward)),
    deafen,
  );
  const flashes = pulsesOn(bench, 'D13');
  isDeaf = true;
  bench.chip.after(600, () => (isDeaf = false));
  await after(box.controls.forceWin());
  expect(flashes).toHaveLength(1);
});

describe('the wiring test', () => {
  const withPanel = example('simon', (file) => {
    file.parts.panel = { type: 'tm1638', dataPin: 'A0', clockPin: 'A1', strobePin: 'A2' };
    file.parts.coil = { type: 'solenoid', pin: 'A3' };
  });
  const working = (bench) =>
    Object.entries(bench.view()).flatMap(([name, { lamps, toneHz }]) =>
      toneHz || lamps.some(({ level }) => level) ? name : [],
    );

  test('works one part at a time, and keys start no game', async () => {
    const { bench, box, pass, after } = await connected(withPanel);
    await after(box.controls.test({ role: 'lamp', name: 'leftLight' }));
    expect(working(bench)).toEqual(['leftLight']);
    await after(box.controls.test({ role: 'voice', name: 'speaker', toneHz: 440 }));
    expect(working(bench)).toEqual(['speaker']);
    await after(box.controls.test({ role: 'screen', name: 'panel' }));
    expect([working(bench), digitsShow(bench, 'panel', '12345678')]).toEqual([[], true]);

    const pressed = [];
    box.onEvent(({ name }) => pressed.push(name));
    bench.key('bottom').set(true);
    await pass(5000);
    expect([pressed, box.status.phase]).toEqual([['bottom'], 'testing']);
    await after(box.controls.restart());
    expect(box.status.phase).toBe('waiting');
  });

  test('jogs a servo, and locks it again when the computer goes away', async () => {
    const { bench, box, after } = await connected(withPanel);
    await after(box.controls.test({ role: 'lock', name: 'latch', degrees: 150 }), 500);
    expectTimes([bench.part('latch').lock.angleDeg], [150], 1);
    await expect(after(box.controls.test({ role: 'lock', name: 'latch', degrees: 200 }))).rejects.toThrow(
      'refused',
    );
    await box.close();
    bench.run(4000);
    expectTimes([bench.part('latch').lock.angleDeg], [90], 1);
  });

  test('cannot overheat a solenoid', async () => {
    const { bench, box, after } = await connected(withPanel);
    const coil = pulsesOn(bench, 'A3');
    for (let asked = 0; asked < 20; asked++)
      await after(box.controls.test({ role: 'lock', name: 'coil' }), 200);
    // A hot coil pulls again only for a moment, and after resting ten times as long.
    const [first, second, ...more] = bursts(coil);
    expectTimes([first.ms, second.ms, ...more], [497, 197], 3);
    expect(second.at - (first.at + first.ms)).toBeGreaterThan(9.9 * second.ms);
  });
});

test('a tuned value is felt within 100 ms, even while the box is mirrored', async () => {
  const { bench, box, after } = await connected(example('ring-31'));
  await after(box.controls.watch(true), 0);
  const lamp = bench.design.stages[0].cells
    .map((cell) => cell.lamp)
    .find((name) => bench.lamp(name).level > 0);
  const tuning = box.tune([{ path: ['parts', lamp[0], 'brightnessPercent'], value: 100 }]);
  const felt = new Promise((resolve) => bench.chip.after(100, () => resolve(bench.lamp(lamp).level)));
  expect(await whileRunning(bench, felt)).toBe(1);
  await after(tuning);
});

test.each([
  ['simon', 'top'],
  ['rgb-memory', 'red'],
  ['wire-cut', 'white'],
  ['ring-31', 'C.key2'],
  ['ring-matrix', 'key1'],
  ['ring-sound', 'key1'],
  ['keypad-code', 'pad.5'],
  ['safe-dial', 'push'],
  ['quiz', 'key1'],
])('the mirror of %s shows what its pins do, before and after %s moves', async (name, key) => {
  const { bench, box, pass, after } = await connected(example(name));
  const gist = (view) =>
    Object.values(view).map(({ keys, lamps, toneHz, screen }) => [
      keys,
      lamps.map(({ level }) => level > 0),
      Math.round(toneHz / 50),
      screen?.lines ?? screen?.columns,
    ]);
  let scene;
  box.onEvent((event) => (scene = event.scene ?? scene));
  await after(box.controls.watch(true), 600);

  // A look that falls just after a change finds the mirror a few milliseconds behind.
  const looks = [];
  for (let look = 0; look < 40; look++) {
    if (look === 25) bench.key(key).set(!bench.key(key).isClosed);
    await pass(97);
    looks.push({ mirrored: gist(mirror(box.design, scene, box.status.phase)), real: gist(bench.view()) });
  }
  const agreeing = looks.filter(({ mirrored, real }) => JSON.stringify(mirrored) === JSON.stringify(real));
  expect(agreeing.length).toBeGreaterThan(30);
  expect(new Set(agreeing.map(({ real }) => JSON.stringify(real))).size).toBeGreaterThan(1);
});
