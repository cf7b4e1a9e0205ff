import { compileDesign } from '../compile';
import type { Design } from '../design/schema';
import type { Image } from './build-image';

/** The image that a box names, from the design that it gives. Nothing if another release made that image. */
export function rebuildImage(uploaded: Design, imageId: number): Image | undefined {
  const { image } = compileDesign(uploaded);
  return image?.id === imageId ? image : undefined;
}
