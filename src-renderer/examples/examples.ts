import { readDesign } from '../../src-core/design/read-design';
import { designShape } from '../../src-core/design/schema';
import { resolveVariant, type Shape, shapeAt } from '../../src-core/design/shape';

export interface Example {
  name: string;
  about: string;
  text: string;
}

const TEXTS = import.meta.glob<string>('../../resources/examples/*.box.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each is described by the first line of its file's opening comment, or else by its puzzle. */
export function listExamples(): Example[] {
  const stageShape = shapeAt(designShape, {}, ['stages', 0]) as Shape;
  const examples = Object.values(TEXTS).map((text) => {
    const { design } = readDesign(text);
    const puzzle = resolveVariant(stageShape, design?.stages[0]);
    return { name: design?.name ?? '', about: /^\/\/ (.*)/.exec(text)?.[1] ?? puzzle.help, text, puzzle };
  });
  return examples.sort(
    (a, b) => b.puzzle.title.localeCompare(a.puzzle.title) || a.name.localeCompare(b.name),
  );
}
