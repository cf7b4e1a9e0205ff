/** A design as the text of a file, for one that comes from a box and so has no text of its own. */
import { isContainer, isSameValue } from '../../base/path';
import { type Design, designShape } from '../schema/design';
import { childShape, type Shape } from '../schema/shape';
import { inline } from './edit-text';

const WIDTH = 110;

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

function layOut(value: unknown, indent: string, room: number): string {
  const line = inline(value);
  if (!isContainer(value) || line.length <= room) return line;
  const inner = `${indent}  `;
  const items = Object.entries(value).map(([name, item]) => {
    const start = Array.isArray(value) ? inner : `${inner}${JSON.stringify(name)}: `;
    return start + layOut(item, inner, WIDTH - start.length);
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${items.join(',\n')}\n${indent}${close}`;
}
