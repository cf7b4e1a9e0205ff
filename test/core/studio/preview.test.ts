import { describe, expect, test } from 'vitest';
import { compile } from '../../../src-core/compile';
import { Preview } from '../../../src-core/studio/preview';

function program({ toneHz = 440, pin = 'D2', rests = 0, restMs = 1 } = {}) {
  const { design, image } = compile(
    JSON.stringify({
      format: 1,
      parts: { go: { type: 'button', pin }, speaker: { type: 'speaker', pin: 'D9' } },
      startKey: 'go',
      cues: {
        waiting: [{ do: 'show', toneHz, ms: 500 }, ...Array(rests).fill({ do: 'wait', ms: restMs })],
        reward: [{ do: 'show', toneHz: 2000, ms: 500 }],
      },
      sleepAfterMs: 5000,
    }),
  );
  return { design, flash: image.bytes };
}

/** In chip time, with a turn for the link's promises between slices, as in the bench's worker. */
async function runUntil(preview, isTrue, limitMs = 4000) {
  for (let ms = 0; ms < limitMs && !isTrue(preview.frame); ms += 4) {
    preview.run(4);
    await new Promise(setImmediate);
  }
  expect(isTrue(preview.frame)).toBe(true);
}

const sounds = (hz) => (frame) => Math.abs(frame.parts.speaker.toneHz / hz - 1) < 0.01;

describe('the preview', () => {
  test('takes the last of many tuned values without a restart, keeps it without power, and still sleeps', async () => {
    const preview = new Preview(program());
    await runUntil(preview, sounds(440));
    for (const toneHz of [500, 600, 700]) preview.follow(program({ toneHz }));
    await runUntil(preview, sounds(700));
    await runUntil(preview, (frame) => frame.isAsleep, 15_000);
    expect(preview.frame.starts).toBe(1);

    preview.cyclePower();
    await runUntil(preview, sounds(700));
  });

  test('starts again for a change that cannot be tuned, even in the middle of tuning', async () => {
    const preview = new Preview(program());
    preview.follow(program({ toneHz: 500 }));
    preview.follow(program({ toneHz: 600, pin: 'D3' }));
    preview.follow(program({ toneHz: 700, pin: 'D3' }));
    await runUntil(preview, sounds(700));
    expect(preview.frame.starts).toBe(2);
  });

  test('starts again when the box has no room for the tuned values', async () => {
    const preview = new Preview(program({ rests: 40 }));
    preview.follow(program({ rests: 40, restMs: 2, toneHz: 700 }));
    await runUntil(preview, sounds(700));
    expect(preview.frame.starts).toBe(2);
  });

  test('counts a click that takes no time', async () => {
    const preview = new Preview(program());
    await runUntil(preview, sounds(440));
    preview.setKey('go', true);
    preview.setKey('go', false);
    await runUntil(preview, sounds(2000));
  });
});
