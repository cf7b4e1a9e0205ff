import { checkDesign } from './checks/check-design';
import { checkSize } from './checks/size';
import { hasError, type Problem } from './design/problem';
import { readDesign, type Reading } from './design/read-design';
import type { Design } from './design/schema';
import { buildImage, type Image } from './image/build-image';

export interface Compiled {
  /** Present when no problem is an error. */
  image?: Image;
  problems: Problem[];
}

export function compileDesign(design: Design): Compiled {
  const problems = checkDesign(design);
  if (hasError(problems)) return { problems };
  const image = buildImage(design);
  problems.push(...checkSize(design, image));
  return hasError(problems) ? { problems } : { image, problems };
}

/** From the text of a design file to its problems and, if it has no error, its image. */
export function compile(text: string): Reading & Compiled {
  let image: Image | undefined;
  const reading = readDesign(text, (design) => {
    const compiled = compileDesign(design);
    image = compiled.image;
    return compiled.problems;
  });
  return { ...reading, image };
}
