import { expect, test } from 'vitest';
import { toIntelHex } from '../../../src-core/build/image/hex';
import { pagesOf } from '../../../src-main/flashing/program';

const byteAt = (address) => toIntelHex(new Map([[address, Uint8Array.of(1)]]));

test.each([
  ['uno', 32_256],
  ['nano', 30_720],
  ['proMini', 30_720],
])('the %s takes every byte below its bootloader, and none of it', (board, limit) => {
  expect([...pagesOf({ board, hex: byteAt(limit - 1) }).keys()]).toEqual([limit - 128]);
  expect(() => pagesOf({ board, hex: byteAt(limit) })).toThrow('does not fit');
});

test.each([
  ['EEPROM data', ':02000004008179\n:0100000001FE\n:00000001FF'],
  ['an address past 2 GB', ':02000004FFFFFC\n:0100000001FE\n:00000001FF'],
])('refuses %s', (_, hex) => {
  expect(() => pagesOf({ board: 'uno', hex })).toThrow(/does not fit|Intel HEX/);
});

test('refuses a file without a program', () => {
  expect(() => pagesOf({ board: 'uno', hex: ':00000001FF' })).toThrow('holds no program');
});
