import { expect, test } from 'vitest';
import { proveDesign } from '../../../src-core/run/test-play/prove-design';
import { Preview } from '../../../src-core/studio/bench/preview';
import { built, example, EXAMPLE_NAMES } from '../../support/boxes';
import { IS_THOROUGH } from '../../support/effort';
import { weatherOn } from '../../support/test-play';

/** The command line's test plays the Simon box. */
const SOME_EXAMPLES = ['keypad-code', 'reverse-geocache', 'secret-knock', 'wire-cut'];

test.each(IS_THOROUGH ? EXAMPLE_NAMES : SOME_EXAMPLES)('%s bears the weather', (name) => {
  expect(weatherOn(example(name))).toMatch(/Nothing opened or was spent.* A winner then got in/);
});

test('watching names each trouble, winds on through three days, and ends with an open lock', () => {
  const { design, image } = built(example('morse-key'));
  const [{ grade, replay }] = proveDesign(design, image, ['weather']).verdicts;
  expect(grade).toBe('passed');
  expect(replay.toMs).toBeGreaterThan(3 * 24 * 3_600_000);

  const preview = new Preview({ design, image, replay });
  const seen = new Set();
  const STEP_MS = 50;
  for (let ms = 0; ms < 300_000 && preview.frame.replay !== 'over'; ms += STEP_MS) {
    preview.run(STEP_MS);
    const { troubles, boards, replay: state } = preview.frame;
    for (const { trouble } of troubles) seen.add(trouble);
    if (boards[0].latch.lock.isOpen) seen.add('open');
    if (state === 'over') seen.add(state);
  }
  expect([...seen]).toEqual(['spike', 'weakBattery', 'brownOut', 'flicker', 'wet', 'open', 'over']);
});

test('a box with nothing but a knob passes, and its winner claims by a turn', () => {
  const file = {
    parts: { knob: { type: 'potentiometer', pin: 'A0' }, latch: { type: 'servo', pin: 'D9' } },
    stages: [{ puzzle: 'pattern', dials: [{ dial: 'knob', from: 800, to: 850 }] }],
    cues: { reward: [{ do: 'open', lock: 'latch' }] },
    sleepAfterMs: 'never',
  };
  expect(weatherOn(file)).toMatch(/A winner then got in, though the lock reset the board\.$/);
});
