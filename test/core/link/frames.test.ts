import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, FrameReader } from '../../../src-core/link/frames';

const awkwardByte = fc.oneof(fc.nat(255), fc.constantFrom(0xc0, 0xdb, 0x64, 0xe0, 0xfb));

test('a frame comes through after any noise, however it is cut, and never holds the byte that erases a page', () => {
  const contents = fc.array(awkwardByte, { minLength: 1, maxLength: 27 });
  fc.assert(
    fc.property(fc.array(awkwardByte), contents, fc.nat(40), (noise, sent, cut) => {
      const frame = encodeFrame(sent);
      const stream = Uint8Array.of(...noise, ...frame);
      const reader = new FrameReader();
      const found = [...reader.read(stream.subarray(0, cut)), ...reader.read(stream.subarray(cut))];
      expect(found).toEqual([Uint8Array.from(sent)]);
      expect(frame).not.toContain(0x64);
    }),
    { seed: 3, numRuns: 300 },
  );
});
