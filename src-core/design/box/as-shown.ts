/** A design's texts as its screens will show them. */
import { type Path, valueAt, withValue } from '../../base/path';
import { firstScreenOf } from '../../catalog/parts/roles';
import { spelledFor } from '../../catalog/steps/spelled-for';
import type { Written } from '../../model/text/fields';
import { type Design, designShape } from '../schema/design';
import { fieldsIn } from '../schema/shape';
import { withFinal } from './final';
import { withPrizes } from './prize';

/** What one screen shows at one time: a text, or a question with its choices. */
export interface Screenful {
  screen: string;
  paths: Path[];
  texts: string[];
}

export function screenfulsOf(design: Design): Screenful[] {
  const firstScreen = firstScreenOf(design.parts) ?? '';
  return [...fieldsIn(designShape, design)]
    .filter(({ shape }) => shape.hints.editor === 'screenText')
    .map(({ path }) => {
      const writer = path
        .map((_, length) => valueAt(design, path.slice(0, length)) as Partial<Written>)
        .findLast(({ scrollMs }) => scrollMs !== undefined);
      const beside = path.with(-1, 'choices');
      const choices = (valueAt(design, beside) ?? []) as string[];
      const paths = [path, ...choices.map((_, index) => [...beside, index])];
      const texts = paths.map((each) => String(valueAt(design, each)));
      return { screen: writer?.screen ?? firstScreen, paths, texts };
    });
}

/** With the final written out, every letter spelled that its screen cannot draw, and the prizes marked. */
export function asShown(written: Design): Design {
  let design = withFinal(written);
  for (const { screen, paths, texts } of screenfulsOf(design)) {
    const shown = spelledFor(design.parts, screen, texts);
    paths.forEach((path, index) => {
      if (shown[index] !== texts[index]) design = withValue(design, path, shown[index]);
    });
  }
  return withPrizes(design);
}
