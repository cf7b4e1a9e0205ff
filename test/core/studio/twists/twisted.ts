import { parse } from 'jsonc-parser';
import { expect } from 'vitest';
import { applyEdits } from '../../../../src-core/design/file/edit-text';
import { compile } from '../../../../src-core/run/compile';
import { BLANK_BOX } from '../../../../src-core/studio/gallery';
import { tryTwist } from '../../../../src-core/studio/twists/shelf';

export const textOf = (file) => JSON.stringify({ format: 1, ...file });

/** The box with the twist, which must leave it with no problem. */
export function twisted(twist, file) {
  const offer = tryTwist(twist, textOf(file));
  expect(offer.reason).toBeUndefined();
  const text = applyEdits(textOf(file), offer.edits);
  expect(compile(text).problems).toEqual([]);
  return JSON.parse(text);
}

export const reasonFor = (twist, file) => tryTwist(twist, textOf(file)).reason;

export function blankBox(parts = {}, more = {}) {
  const blank = parse(BLANK_BOX);
  return { ...blank, parts: { ...blank.parts, ...parts }, ...more };
}

/** A stage whose code is `first`, then `second`, on two keys. */
export const codeOn = (first, second, more = {}) => ({
  puzzle: 'code',
  keys: [first, second],
  answers: ['12'],
  text: 'Stage {stage}',
  ...more,
});
