import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { COMMON_PHRASES } from '../../../src-core/build/image/common-phrases';
import { packDesign, unpackDesign } from '../../../src-core/build/image/packed-design';
import { built, example } from '../../support/boxes';

test('the phrases that boxes in the field point into have not changed', () => {
  const digest = createHash('sha256').update(COMMON_PHRASES.slice(-6272)).digest('hex');
  expect(digest).toBe('6e3b69ee9e15d96b95dd5a7124b1f4ae4d23759346d09972a3f8545689bfef21');
});

test('a design that was packed with them comes back, and so does one that was packed without', () => {
  const { design } = built(example('keypad-code'));
  const text = JSON.stringify(design);
  const [packed, plain] = [packDesign(design), deflateRawSync(text)];
  expect([packed, plain].map((bytes) => JSON.stringify(unpackDesign(bytes)))).toEqual([text, text]);
  expect(packed.length).toBeLessThan(0.6 * plain.length);
});
