import { SerialPort } from 'serialport';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchPorts } from '../../../src-main/serial/watch-ports';

const UNO = { path: 'A', vendorId: '2341', productId: '0043' };
const CLONE = { path: 'B', vendorId: '1a86', productId: '7523' };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Each of `stays` is the ports that are plugged in, and for how long. */
async function changesOver(...stays) {
  const list = vi.spyOn(SerialPort, 'list').mockResolvedValue(stays[0][0]);
  const changes = [];
  const stop = watchPorts((change) => changes.push(change));
  for (const [ports, ms] of stays) {
    list.mockResolvedValue(ports);
    await vi.advanceTimersByTimeAsync(ms);
  }
  stop();
  expect(vi.getTimerCount()).toBe(0);
  return changes;
}

test('tells of the ports at once, and then only of changes', async () => {
  expect(await changesOver([[UNO], 5000], [[UNO, CLONE], 5000], [[], 5000])).toMatchObject([
    { ports: [{ label: 'Arduino Uno' }] },
    { ports: [{ path: 'A' }, { path: 'B' }] },
    { ports: [], hint: undefined },
  ]);
});

test.runIf(process.platform === 'linux')(
  'blames brltty for an adapter that goes after a second',
  async () => {
    const changes = await changesOver([[], 1000], [[CLONE], 1000], [[], 1000]);
    expect(changes.map(({ hint }) => hint)).toEqual([
      undefined,
      undefined,
      expect.stringContaining('brltty'),
    ]);
  },
);
