import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Preview } from '../../../src-core/studio/bench/preview';
import { built } from '../../support/boxes';

const worker = { postMessage: () => undefined, onmessage: undefined };
const tell = (data) => worker.onmessage({ data });

beforeAll(async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  vi.stubGlobal('self', worker);
  await import('../../../src-renderer/bench/bench-worker');
  const { design, image } = built({ parts: { go: { type: 'button', pin: 'D2' } }, startKey: 'go' });
  tell({ do: 'follow', program: { design, image } });
});

afterAll(() => void vi.useRealTimers().unstubAllGlobals());

test.each([
  [{ speed: 1 }, 400],
  [{ speed: 0.25 }, 100],
  [{ speed: 8 }, 3200],
  [{ speed: 1, isPaused: true }, 0],
  [{ speed: 1, isPaused: false }, 400],
])('with %o, 400 ms on a stand-in clock are %i ms of chip time', async (settings, chipMs) => {
  tell({ do: 'adjust', settings });
  const run = vi.spyOn(Preview.prototype, 'run');
  await vi.advanceTimersByTimeAsync(400);
  expect(run.mock.calls.reduce((sum, [ms]) => sum + ms, 0)).toBe(chipMs);
});
