import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, FrameReader } from '../../../src-core/run/link/frames';
import { seeded } from '../../support/effort';

const awkwardByte = fc.oneof(fc.nat(255), fc.constantFrom(0xc0, 0xdb, 0x64, 0xe0, 0xfb));
const contents = fc.array(awkwardByte, { minLength: 1, maxLength: 27, size: 'max' });

test('a frame comes through after any noise, however it is cut, and never holds the byte that erases a page', () => {
  fc.assert(
    fc.property(fc.array(awkwardByte), contents, fc.nat(40), (noise, sent, cut) => {
      const frame = encodeFrame(sent);
      const stream = Uint8Array.of(...noise, ...frame);
      const reader = new FrameReader();
      const found = [...reader.read(stream.subarray(0, cut)), ...reader.read(stream.subarray(cut))];
      expect(found).toEqual([Uint8Array.from(sent)]);
      expect(frame).not.toContain(0x64);
    }),
    seeded(300),
  );
});

test('the CRC is that of X.25, whose published check value is 0x906E', () => {
  expect([...encodeFrame([...Buffer.from('123456789')]).subarray(-3)]).toEqual([0x6e, 0x90, 0xc0]);
});

test('a frame with a byte changed, lost or added is never taken for another, and the next one is found', () => {
  const damage = fc.tuple(fc.nat(), fc.nat(1), fc.array(awkwardByte, { maxLength: 1 }));
  fc.assert(
    fc.property(contents, damage, contents, (sent, [at, lost, put], next) => {
      const frame = [...encodeFrame(sent)];
      const damaged = frame.toSpliced(at % frame.length, lost, ...put);
      const found = [...new FrameReader().read(Uint8Array.of(...damaged, ...encodeFrame(next)))];
      expect(found.pop()).toEqual(Uint8Array.from(next));
      // Damage to an END byte can leave the frame itself whole.
      for (const each of found) expect(each).toEqual(Uint8Array.from(sent));
    }),
    seeded(500),
  );
});
