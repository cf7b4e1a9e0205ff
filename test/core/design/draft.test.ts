import { expect, test } from 'vitest';
import { namesIn } from '../../../src-core/design/schema/draft';

test('a matrix with a wrong value does not hide the other lamps', () => {
  expect(namesIn({ parts: { dots: { type: 'max7219' }, light: { type: 'led' } } }, 'lamp')).toEqual([
    'light',
  ]);
});

test('nor does a keypad or a strip with a wrong value hide the other parts', () => {
  const parts = {
    pad: { type: 'keypad', labels: 4 },
    strip: { type: 'pixels', count: 1e12 },
    go: { type: 'button' },
  };
  expect([namesIn({ parts }, 'key'), namesIn({ parts }, 'lamp')]).toEqual([['go'], []]);
});
