import { expect, test } from 'vitest';
import { designShape } from '../../../src-core/design/schema/design';

test('every field that a form shows has a title, a line of help, and the unit that its name says', () => {
  const UNITS = { Ms: 'ms', Hz: 'Hz', Deg: '°', Percent: '%', Mm: 'mm', Wpm: 'wpm' };
  const seen = new Set();
  const faults = [];
  const visit = (shape, place) => {
    if (seen.has(shape)) return;
    seen.add(shape);
    if (shape.item) visit(shape.item, place);
    for (const [tag, variant] of Object.entries(shape.variants ?? {})) visit(variant, `${place}.${tag}`);
    for (const [name, field] of Object.entries(shape.fields ?? {}).filter(([, { isHidden }]) => !isHidden)) {
      const unit = UNITS[/(Ms|Hz|Deg|Percent|Mm|Wpm)$/.exec(name.replace(/^ms$/, 'Ms'))?.[1]];
      if (!field.title || !field.help || (unit && (field.item ?? field).unit !== unit))
        faults.push(`${place}.${name}`);
      visit(field, `${place}.${name}`);
    }
  };
  visit(designShape, '');
  expect(faults).toEqual([]);
  expect(seen.size).toBeGreaterThan(150);
});
