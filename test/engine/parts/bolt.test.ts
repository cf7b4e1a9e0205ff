import { describe, expect, test } from 'vitest';
import { engineNumber } from '../../../src-core/model/engine/facts';
import { mirror } from '../../../src-core/run/link/mirror';
import { benchAfter, connect, cutPower, tap, whileRunning } from '../../support/boxes';
import { buttons, OPEN } from '../../support/pieces';
import { degreesOf, pulsesOn } from '../../support/probes';

const MINUTE_MS = 60_000;

/** The code 12 wins it. */
function boltBox(bolt = {}, { parts = {}, reward = [OPEN], ...more } = {}) {
  const latch = { type: 'servo', pin: 'D9', latch: 'bolt', ...bolt };
  const bench = benchAfter(300, {
    parts: { ...buttons({ one: 'D2', two: 'D3' }), latch, ...parts },
    stages: [{ puzzle: 'code', keys: ['one', 'two'], answers: ['12'] }],
    cues: { reward },
    sleepAfterMs: 5000,
    ...more,
  });
  const look = () => bench.part('latch').lock;
  const press = (restMs = 1200) => tap(bench, 'two', 80, restMs);
  const moveLid = (isUp, ms = 3000) => (bench.model('latch').lid.move(isUp), bench.run(ms));
  const win = () => {
    tap(bench, 'one', 80, 200);
    press(3500);
    expect(look().isOpen).toBe(true);
  };
  /** Whether it is open, and the lid. */
  const state = () => `${look().isOpen ? 'back' : 'out'}, ${look().lid}`;
  return { bench, look, press, moveLid, win, state };
}

describe('a bolt with no lid switch', () => {
  test('stays back, asleep, while the log is signed, and locks at a press', () => {
    const { bench, win, moveLid, press, state } = boltBox();
    win();
    const before = bench.chip.poweredDownMs;
    moveLid(true, 20 * MINUTE_MS);
    expect(bench.chip.poweredDownMs - before).toBeGreaterThan(19.7 * MINUTE_MS);
    moveLid(false, 100);
    expect(state()).toBe('back, shut');
    press();
    expect(state()).toBe('out, shut');
  });

  test('opens again for a finder who locked it with the lid up, and not for the next one', () => {
    const { bench, win, moveLid, press, state } = boltBox();
    win();
    moveLid(true, 100);
    press();
    moveLid(false, 25_000);
    expect(state()).toBe('out, jammed');
    press(2500);
    expect(state()).toBe('back, shut');
    press(31_000);
    expect(bench.chip.isPoweredDown).toBe(true);
    press();
    expect(state()).toBe('out, shut');
  });

  test('gives no second chance after a power cut', () => {
    const { bench, win, press, state } = boltBox();
    win();
    press();
    cutPower(bench, 1000);
    press();
    expect(state()).toBe('out, shut');
  });

  test('is not thrown by a power cut with the lid up', () => {
    const { bench, win, moveLid, press, state } = boltBox();
    win();
    moveLid(true, 100);
    const pulses = pulsesOn(bench, 'D9');
    cutPower(bench, 3000);
    expect(pulses).toEqual([]);
    moveLid(false, 100);
    press();
    expect(state()).toBe('out, shut');
  });

  test.each([0xff, 0x00, 0x01, 0xe0, 0x61])('locks at power-up where EEPROM holds %d', (byte) => {
    const { bench } = boltBox();
    bench.chip.eeprom.memory[engineNumber('board/storage.h', 'LOCK_FLAGS_ADDRESS')] = byte;
    const pulses = pulsesOn(bench, 'D9');
    cutPower(bench, 500);
    expect(degreesOf(pulses.at(-2))).toBeCloseTo(90, 0);
  });

  test('locks after an hour for a finder who forgot, and a power latch holds until then', () => {
    const { bench, win, press, state } = boltBox({}, { parts: { power: { type: 'powerLatch', pin: 'D8' } } });
    win();
    bench.run(55 * MINUTE_MS);
    expect([state(), bench.isCutOff]).toEqual(['back, shut', false]);
    bench.run(10 * MINUTE_MS);
    expect([state(), bench.isCutOff]).toEqual(['out, shut', true]);
    press();
    expect(state()).toBe('out, shut');
  });

  test('takes no stray press, no wire and no press that turns a page of the reward', () => {
    const page = { do: 'show', lamps: ['lamp'], until: 'press' };
    const parts = { lamp: { type: 'led', pin: 'D5' }, lead: { type: 'wire', pin: 'D6' } };
    const paged = boltBox({}, { parts, reward: [OPEN, page, page], sleepAfterMs: 30_000 });
    paged.win();
    paged.press();
    expect(paged.state()).toBe('back, shut');
    paged.press();
    expect(paged.state()).toBe('out, shut');

    const { bench, look, press, state } = boltBox({}, { parts });
    tap(bench, 'one', 80, 200);
    press(0);
    bench.runUntil(() => look().isOpen, 3000);
    press(3000);
    bench.key('lead').set(false);
    bench.run(200);
    tap(bench, 'lead', 200, 1500);
    expect(state()).toBe('back, shut');
  });

  test('can be opened again for as long as a press shows the prize again', () => {
    const parts = { digits: { type: 'tm1637', dataPin: 'D5', clockPin: 'D6' } };
    const reward = [OPEN, { do: 'show', text: '4711', ms: 1000 }];
    const { bench, win, press, state } = boltBox({}, { parts, reward, sleepAfterMs: 40_000 });
    win();
    bench.run(5000);
    press(35_000);
    expect(state()).toBe('out, shut');
    press(3000);
    expect(state()).toBe('back, shut');
    press(60_000);
    press();
    expect(state()).toBe('out, shut');
  });

  test('is claimed by a press after a reset as it began to move', () => {
    const { bench, look, press, state } = boltBox();
    tap(bench, 'one', 80, 200);
    press(0);
    bench.runUntil(() => look().isDriven && look().angleDeg > 92, 3000);
    bench.restart('brownOut');
    bench.run(3000);
    expect(state()).toBe('out, shut');
    press(3000);
    expect(state()).toBe('back, shut');
  });

  test('waits for the owner too, who has jogged it or let themselves in', async () => {
    const parts = { hidden: { type: 'reed', pin: 'D7' } };
    const { bench, press, state } = boltBox({}, { parts, owner: { keys: ['hidden'] } });
    tap(bench, 'hidden', 1500, 10_000);
    expect(state()).toBe('back, shut');
    press();
    expect(state()).toBe('out, shut');

    const box = await connect(bench);
    await whileRunning(bench, box.controls.test({ role: 'lock', name: 'latch', degrees: 100 }));
    await whileRunning(bench, box.controls.restart());
    bench.run(3000);
    expect(state()).toBe('back, shut');
  });
});

describe('a bolt with a lid switch', () => {
  const LID = { lidPin: 'D4' };

  test('locks once the lid has been lifted and has lain shut, whatever is pressed', () => {
    const { bench, win, moveLid, press, state } = boltBox(LID);
    win();
    moveLid(true, 100);
    press();
    bench.run(20 * MINUTE_MS);
    expect([state(), bench.chip.poweredDownMs > 19 * MINUTE_MS]).toEqual(['back, up', true]);
    moveLid(false, 1000);
    moveLid(true);
    expect(state()).toBe('back, up');
    moveLid(false);
    expect(state()).toBe('out, shut');
  });

  test('takes no spike for a lid, and locks a minute after an opening that nobody used', () => {
    const { bench, win, state } = boltBox(LID);
    win();
    const pin = bench.chip.pin('D4');
    for (let spike = 0; spike < 10; spike++) {
      pin.hold(true);
      bench.run(15);
      pin.hold(false);
      bench.run(5000);
    }
    expect(state()).toBe('back, shut');
    bench.run(10_000);
    expect(state()).toBe('out, shut');
  });

  test('goes back for a lid that it has missed, but not for a wire that breaks later', () => {
    const { bench, win, moveLid, look, state } = boltBox(LID);
    win();
    moveLid(true, 500);
    moveLid(false, 0);
    bench.runUntil(() => look().angleDeg < 165, 3000);
    moveLid(true);
    expect(state()).toBe('back, up');
    moveLid(false, 33_000);
    bench.chip.pin('D4').hold(undefined);
    tap(bench, 'two', 80, 2000);
    cutPower(bench, 3000);
    expect(state()).toBe('out, shut');
  });

  test('is not thrown by a power cut with the lid up, and locks when the lid is shut', () => {
    const { bench, win, moveLid, state } = boltBox(LID);
    win();
    moveLid(true, 500);
    const pulses = pulsesOn(bench, 'D9');
    cutPower(bench, 10_000);
    expect(pulses).toEqual([]);
    moveLid(false);
    expect(state()).toBe('out, shut');
  });

  test('is driven at once at power-up under a shut lid, and only once', () => {
    const { bench, look } = boltBox(LID);
    expect(look().isDriven).toBe(true);
    bench.run(1000);
    expect(bench.runUntil(() => look().isDriven, 2000)).toBe(false);
  });

  test('has a power latch hold while the lid is up, for about an hour', () => {
    const { bench, win, moveLid, state } = boltBox(LID, {
      parts: { power: { type: 'powerLatch', pin: 'D8' } },
    });
    win();
    moveLid(true, 55 * MINUTE_MS);
    expect(bench.isCutOff).toBe(false);
    bench.run(10 * MINUTE_MS);
    expect([state(), bench.isCutOff]).toEqual(['back, up', true]);
  });

  test('tells the studio of its lid', async () => {
    const { bench, win, moveLid } = boltBox(LID);
    win();
    const box = await connect(bench);
    let scene;
    box.onEvent((event) => (scene = event.scene ?? scene));
    await whileRunning(bench, box.controls.watch(true));
    const told = () => mirror(bench.design, scene, 'waiting').latch.lock;
    moveLid(true, 500);
    expect(told()).toMatchObject({ isOpen: true, lid: 'up' });
    moveLid(false, 2200);
    expect(told()).toMatchObject({ isOpen: false, lid: 'shut' });
  });
});
