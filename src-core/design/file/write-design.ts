/** A design as the text of a file, for one that comes from a box and so has no text of its own. */
import { isContainer, isSameValue } from '../../base/path';
import { type Design, designShape } from '../schema/design';
import { childShape, type Shape } from '../schema/shape';
import { layOut } from './edit-text';

export const writeDesign = (design: Design): string =>
  `${layOut(withoutDefaults(designShape, design), '', 0)}\n`;

/** Defaults never change within a format, so leaving them out loses nothing. */
function withoutDefaults(shape: Shape, value: unknown): unknown {
  if (!isContainer(value)) return value;
  const entries = Object.entries(value).map(([step, item]) => {
    const child = childShape(shape, value, step);
    return { step, child, item: child ? withoutDefaults(child, item) : item };
  });
  if (Array.isArray(value)) return entries.map(({ item }) => item);
  const telling = entries.filter(({ child, item }) => !isSameValue(item, child?.default));
  return Object.fromEntries(telling.map(({ step, item }) => [step, item]));
}
