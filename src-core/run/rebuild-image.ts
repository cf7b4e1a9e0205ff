import type { Image } from '../build/image/build-image';
import type { Design } from '../design/schema/design';
import { compileDesign } from './compile';

/** The image that a box names, from the design that it gives. Nothing if another release made that image. */
export function rebuildImage(uploaded: Design, imageId: number): Image | undefined {
  const { image } = compileDesign(uploaded);
  return image?.id === imageId ? image : undefined;
}
