import { describe, expect, it } from 'vitest';
import { benchAfter, connect, cutPower, probed, tap, whileRunning } from '../../support/boxes';
import { buttons } from '../../support/pieces';
import { fallsAsleep, isOpen } from '../../support/probes';
import { lcdSays } from '../../support/reading';

const open = (lock = 'latch') => ({ do: 'open', lock });
const code = (answer, cues = {}) => ({ puzzle: 'code', keys: ['a', 'b'], answers: [answer], cues });
const PARTS = {
  ...buttons({ a: 'D2', b: 'D3' }),
  lamp: { type: 'led', pin: 'D5' },
  latch: { type: 'servo', pin: 'D9', openMs: 1500 },
};
const TEXT_BOX = {
  parts: { ...buttons({ a: 'D2', b: 'D3' }), screen: { type: 'lcd' } },
  cues: { reward: [{ do: 'show', text: 'Code 4719', ms: 20_000 }] },
};

const BOX = { name: 'Owed', parts: PARTS, stages: [code('121')], cues: { reward: [open()] } };

const started = (more = {}) => benchAfter(800, { ...BOX, ...more });
const type = (bench, keys) => [...keys].forEach((key) => tap(bench, key, 80, 80));
const opens = (bench, lock = 'latch', ms = 1200) => bench.runUntil(() => bench.part(lock).lock.isOpen, ms);

/** Resets the board at the very first sign of current in the lock. */
function brownOut(bench, lastKey, lock = 'latch', limitMs = 3000) {
  bench.key(lastKey).set(true);
  bench.chip.after(80, () => bench.key(lastKey).set(false));
  expect(bench.runUntil(() => bench.part(lock).lock.isDriven, limitMs)).toBe(true);
  cutPower(bench, 800);
}

function winAndBrownOut(more) {
  const bench = started(more);
  type(bench, 'ab');
  brownOut(bench, 'a');
  return bench;
}

function isClaimed(bench, lock = 'latch') {
  tap(bench, 'b', 80, 0);
  return opens(bench, lock);
}

describe('a win that a reset cuts short', () => {
  it.each([
    ['a servo', {}],
    ['a solenoid', { parts: { ...PARTS, latch: { type: 'solenoid', pin: 'D9' } } }],
    ["a lock in the stage's own cue", { stages: [code('121', { won: [open()] })], cues: {} }],
  ])('is claimed by a press, once, for %s', async (_, more) => {
    const bench = winAndBrownOut(more);
    expect(opens(bench)).toBe(false);
    expect(isClaimed(bench)).toBe(true);
    bench.run(2200);
    cutPower(bench, 800);
    expect(isClaimed(bench)).toBe(false);
    const box = await connect(bench);
    expect(await whileRunning(bench, box.playLog())).toMatchObject({ wins: 1 });
  });

  it('is owed from the last move, and counted once, while the stage still cheers', async () => {
    const bench = started({ stages: [code('121', { won: [{ do: 'show', lamps: ['lamp'], ms: 800 }] })] });
    type(bench, 'aba');
    bench.run(200);
    cutPower(bench, 800);
    tap(bench, 'b');
    expect(opens(bench, 'latch', 2000)).toBe(true);
    const box = await connect(bench);
    expect(await whileRunning(bench, box.playLog())).toMatchObject({ wins: 1, games: 1 });
  });

  it('asks for the press, and takes none from a key that is down at power-up', () => {
    const bench = winAndBrownOut();
    bench.key('a').set(true);
    bench.restart('power');
    expect(bench.runUntil(() => bench.lamp('lamp').level > 0, 1200)).toBe(true);
    expect(opens(bench)).toBe(false);
    bench.key('a').set(false);
    expect(opens(bench)).toBe(false);
  });

  it('outlasts a latch that resets the board again and again, with no save for a claim', () => {
    const bench = winAndBrownOut();
    for (let time = 0; time < 3; time++) {
      const before = [...bench.chip.eeprom.memory];
      bench.key('b').set(true);
      expect(bench.runUntil(() => bench.part('latch').lock.isDriven, 500)).toBe(true);
      expect([...bench.chip.eeprom.memory]).toEqual(before);
      bench.key('b').set(false);
      cutPower(bench, 800);
    }
    expect(isClaimed(bench)).toBe(true);
  });

  it('is not owed again where the reset comes as the latch locks', () => {
    const bench = started();
    type(bench, 'aba');
    expect(opens(bench)).toBe(true);
    const isDriven = () => bench.part('latch').lock.isDriven;
    bench.runUntil(() => !isDriven(), 1500);
    expect(bench.runUntil(isDriven, 1500)).toBe(true);
    cutPower(bench, 800);
    expect(isClaimed(bench)).toBe(false);
  });

  it("is claimed by a turn where the only key is the owner's", () => {
    const bench = started({
      parts: {
        knob: { type: 'potentiometer', pin: 'A0' },
        hidden: { type: 'reed', pin: 'D4' },
        latch: PARTS.latch,
      },
      stages: [{ puzzle: 'pattern', dials: [{ dial: 'knob', from: 800 }], holdMs: 200 }],
      owner: { keys: ['hidden'] },
      sleepAfterMs: 'never',
    });
    bench.run(1000);
    bench.dial('knob').set(900);
    expect(bench.runUntil(() => bench.part('latch').lock.isDriven, 3000)).toBe(true);
    bench.restart('power');
    expect(opens(bench, 'latch', 3000)).toBe(false);
    bench.dial('knob').set(300);
    expect(opens(bench, 'latch', 3000)).toBe(true);
  });

  it('is claimed by the press that wakes the box', () => {
    const bench = winAndBrownOut({ sleepAfterMs: 5000 });
    expect(fallsAsleep(bench, 7000)).toBe(true);
    expect(isClaimed(bench)).toBe(true);
  });

  it.each([
    [14, true],
    [16, false],
  ])('waits a quarter of an hour for its winner: after %i minutes', (minutes, isOwed) => {
    const bench = winAndBrownOut({ sleepAfterMs: 5000 });
    bench.run(minutes * 60_000);
    expect(isClaimed(bench)).toBe(isOwed);
  });

  it.each(['failed', 'levelWon'])('opens the lock that a score earned in the %s cue', (cue) => {
    const signals = [
      { key: 'a', lamp: 'lamp' },
      { key: 'b', lamp: 'other' },
    ];
    const cues = { [cue]: [{ do: 'if', value: 'score', atLeast: 1, steps: [open()] }] };
    const rule = { rounds: 'forever', firstLength: 1 };
    const bench = started({
      parts: { ...PARTS, other: { type: 'led', pin: 'D6' } },
      startKey: 'a',
      stages: [{ puzzle: 'memory', signals, rule, pressTimeoutMs: 2000, cues }],
      cues: {},
    });
    const shown = () => signals.find(({ lamp }) => bench.lamp(lamp).level > 0)?.key;
    tap(bench, 'a', 80, 0);
    bench.runUntil(shown, 3000);
    const key = shown();
    bench.run(1500);
    brownOut(bench, key, 'latch', 10_000);
    expect(opens(bench)).toBe(false);
    expect(isClaimed(bench)).toBe(true);
  });

  it('opens the lock of an earlier stage, and goes on with the next', () => {
    const bench = started({
      parts: { ...PARTS, drawer: { type: 'solenoid', pin: 'D8', openMs: 300 } },
      stages: [code('121', { won: [open('drawer')] }), code('221')],
    });
    type(bench, 'ab');
    brownOut(bench, 'a', 'drawer');
    expect(isClaimed(bench, 'drawer')).toBe(true);
    expect(opens(bench)).toBe(false);
    type(bench, 'bba');
    expect(opens(bench)).toBe(true);
  });

  it.each([
    [500, true],
    [2500, false],
  ])('is owed as a text until that has been read: cut after %i ms', (ms, isOwed) => {
    const bench = started(TEXT_BOX);
    type(bench, 'aba');
    bench.run(ms);
    bench.restart('power');
    expect(lcdSays(bench, 'You won! / Press a key')).toBe(isOwed);
    tap(bench, 'b');
    expect(lcdSays(bench, 'Code 4719')).toBe(isOwed);
  });

  it("owes nothing for the owner's jump to the reward", async () => {
    const bench = started();
    const box = await connect(bench);
    await whileRunning(bench, box.controls.jumpTo(1));
    expect(opens(bench)).toBe(true);
    cutPower(bench, 800);
    expect(isClaimed(bench)).toBe(false);
  });
});

describe('a win that is left behind', () => {
  const UNTIL_PRESS = { parts: { ...PARTS, latch: { type: 'servo', pin: 'D9', openMs: 'untilPress' } } };

  function isLeftAfterCut(bench) {
    cutPower(bench, 800);
    return isClaimed(bench);
  }

  it('is not owed once a lock that waits for a press has stood open for ten seconds', () => {
    const bench = started(UNTIL_PRESS);
    type(bench, 'aba');
    bench.run(10_500);
    expect(isOpen(bench)).toBe(true);
    expect(isLeftAfterCut(bench)).toBe(false);
  });

  it('is locked after an hour, so that the box can sleep, if that press never comes', () => {
    const { bench, probe } = probed({ ...BOX, ...UNTIL_PRESS, sleepAfterMs: 5000 });
    bench.run(800);
    type(bench, 'aba');
    bench.run(1000);
    bench.chip.addToVariable(probe.clock, 3_590_000);
    bench.run(2000);
    expect(isOpen(bench)).toBe(true);
    expect(fallsAsleep(bench, 12_000)).toBe(true);
    expect(isOpen(bench)).toBe(false);
  });

  it('is dropped with its game when the box falls asleep over a reward that waits for a press', () => {
    const reward = [{ do: 'wait', until: 'press' }, open()];
    const bench = started({ cues: { reward }, sleepAfterMs: 5000 });
    type(bench, 'aba');
    expect(fallsAsleep(bench, 8000)).toBe(true);
    cutPower(bench, 800);
    tap(bench, 'b');
    expect(isClaimed(bench)).toBe(false);
  });

  it('does not make the next win last for ever, if the log is cleared while it waits', async () => {
    const bench = winAndBrownOut();
    await whileRunning(bench, (await connect(bench)).clearLog());
    type(bench, 'aba');
    expect(opens(bench)).toBe(true);
    bench.run(2200);
    expect(isLeftAfterCut(bench)).toBe(false);
  });

  it('lapses though spikes stir the sleeping box every few seconds', () => {
    const bench = winAndBrownOut({ sleepAfterMs: 5000 });
    for (let second = 0; second < 17 * 60; second += 6) {
      bench.troubles.make({ trouble: 'spike', pin: 'D2', ms: 1 });
      bench.run(6000);
    }
    expect(isClaimed(bench)).toBe(false);
  });

  it('keeps a power latch on until it has lapsed', () => {
    const bench = winAndBrownOut({
      parts: { ...PARTS, hold: { type: 'powerLatch', pin: 'D7' } },
      sleepAfterMs: 5000,
    });
    bench.run(14 * 60_000);
    expect(bench.isCutOff).toBe(false);
    bench.run(2 * 60_000);
    expect(bench.isCutOff).toBe(true);
    expect(isLeftAfterCut(bench)).toBe(false);
  });
});
