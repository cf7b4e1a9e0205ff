import { expect, test } from 'vitest';
import { Commands } from '../../../src-main/flashing/stk500/commands';

/** A bootloader that answers every command with these chunks, before `write` has even returned. */
function answering(...chunks) {
  let deliver;
  return new Commands({
    listen: (onBytes) => (deliver = onBytes),
    write: () => chunks.forEach((chunk) => deliver(Uint8Array.from(chunk))),
    after: () => () => undefined,
  });
}

test('takes an answer that is early and split', async () => {
  expect(await answering([0x14], [1, 0x10], [3, 0x10]).readSignature()).toEqual(Uint8Array.of(1, 0x10, 3));
});

test("finds the answer to a greeting behind a sketch's last words", async () => {
  expect(await answering([0x48, 0x14, 0x69, 0x14], [0x10]).greet(1)).toBe(true);
});

test('passes over noise before an answer', async () => {
  expect(await answering([0, 0x10], [0x14, 1, 2, 3, 0x10]).readSignature()).toEqual(Uint8Array.of(1, 2, 3));
});

test.each([[[0x14, 1, 2, 3, 0x11]], [[0x14, 1, 2, 3, 4, 0x10]]])(
  'refuses the garbled answer %j',
  async (answer) => {
    await expect(answering(answer).readSignature()).rejects.toThrow('garbled');
  },
);
