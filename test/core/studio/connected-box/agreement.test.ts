import { expect, test } from 'vitest';
import { readValue } from '../../../../src-core/design/file/read-design';
import { agreementOf } from '../../../../src-core/studio/connected-box/agreement';
import { built } from '../../../support/boxes';
import { safe } from '../../../support/teaching';

const designWith = (change?) => built(safe(change)).design;
const withCode = (code) => (file) => (file.stages[0].answers = [code]);
const asUploaded = { design: designWith(), isFromOtherRelease: false };
const taught = {
  design: designWith(withCode('90210')),
  replacedAnswer: { path: ['stages', 0, 'answers'], value: ['1871'] },
  isFromOtherRelease: false,
};

test.each([
  ['notes', (file) => (file.notes = 'Mine'), 'agree'],
  ['ids that are spelled out', (file) => (file.stages[0].id = 'stage-1'), 'agree'],
  ['a new name', (file) => (file.name = 'Oak'), 'details'],
  ['a timing', (file) => (file.lockOut.ms = 5000), 'tunable'],
  ['its parts in another order', (file) => (file.parts = { hidden: {}, ...file.parts }), 'needsUpload'],
])('a design with %s', (_name, change, verdict) => {
  const agreement = agreementOf(asUploaded, designWith(change));
  expect([agreement.verdict, agreement.differences.length > 0]).toEqual([verdict, verdict !== 'agree']);
});

test('a program of another release, or notes that one left on the box, are no agreement', () => {
  expect(agreementOf({ ...asUploaded, isFromOtherRelease: true }, designWith()).verdict).toBe('otherRelease');
  const design = designWith((file) => (file.notes = 'Mine'));
  expect(agreementOf({ ...asUploaded, design }, design).differences).toMatchObject([
    { place: 'Notes', onBox: 'Mine', inDesign: 'Kept off the box' },
  ]);
});

test.each([
  ['the old answer', undefined, 'taught', ['90210']],
  ['the old answer and a new timing', (file) => (file.lockOut.ms = 5000), 'tunable', ['90210']],
  ['the taught answer', withCode('90210'), 'agree', undefined],
  ['a third answer', withCode('2024'), 'needsUpload', undefined],
])('a taught box, and a design with %s', (_name, change, verdict, offered) => {
  const agreement = agreementOf(taught, designWith(change));
  expect([agreement.verdict, agreement.taught?.value]).toEqual([verdict, offered]);
});

test('a box whose design an earlier release let through, and this one refuses, can still be compared', () => {
  const withFinal = (final) => (file) => {
    file.cache = { final };
    file.cues.reward.push({ do: 'show', text: '{final}', ms: 9000 });
  };
  const { design } = readValue(safe(withFinal('N 49° 56.031 E 008°')));
  const open = designWith(withFinal('N 49° 56.031 E 008° 38.564'));
  expect(agreementOf({ design, isFromOtherRelease: true }, open).verdict).toBe('needsUpload');
});
