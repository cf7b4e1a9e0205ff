import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OwnerError } from '../../../src-core/base/owner-error';
import { fromIntelHex, toIntelHex, toPages } from '../../../src-core/build/image/hex';
import { seeded } from '../../support/effort';

const THREE_BYTES = ':03001000010203E7\n:00000001FF\n';

test('reads back what it writes', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 1, maxLength: 600, size: 'max' }), (bytes) => {
      expect([...fromIntelHex(toIntelHex(bytes))]).toEqual([[0, bytes]]);
    }),
    seeded(100),
  );
});

test('refuses a file with any one slip, unless it still says the same', () => {
  const program = fc.uint8Array({ minLength: 1, maxLength: 60, size: 'max' });
  const slip = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', ...'0149AFaG: \n'));
  fc.assert(
    fc.property(program, slip, (bytes, [at, lost, put]) => {
      const text = [...toIntelHex(bytes)];
      let blocks;
      try {
        blocks = fromIntelHex(text.toSpliced(at % text.length, lost, put).join(''));
      } catch (failure) {
        return void expect(failure).toBeInstanceOf(OwnerError);
      }
      expect([...blocks]).toEqual([[0, bytes]]);
    }),
    seeded(500),
  );
});

test('keeps gaps', () => {
  const blocks = new Map([
    [0, Uint8Array.of(1)],
    [512, Uint8Array.of(2)],
  ]);
  expect(fromIntelHex(toIntelHex(blocks))).toEqual(blocks);
});

test('bears with what editors add', () => {
  const edited = `\ufeff${THREE_BYTES.replaceAll('\n', ' \r\n\r\n')}`;
  expect([...fromIntelHex(edited)]).toEqual([[16, Uint8Array.of(1, 2, 3)]]);
});

test.each([
  ['a wrong checksum', THREE_BYTES.replace('E7', 'E8')],
  ['a digit too many', THREE_BYTES.replace('E7', 'E70')],
  ['a file cut short', ':03001000010203E7\n'],
  ['other text', 'void setup() {}'],
  ['nothing', ''],
])('refuses %s', (_, text) => {
  expect(() => fromIntelHex(text)).toThrow(OwnerError);
});

test('fills the pages it touches with blank flash', () => {
  expect([...toPages(new Map([[7, Uint8Array.of(1, 2)]]), 4)]).toEqual([
    [4, Uint8Array.of(255, 255, 255, 1)],
    [8, Uint8Array.of(2, 255, 255, 255)],
  ]);
});
