import { OwnerError } from '../../src-core/common/owner-error';
import { compile } from '../../src-core/compile';
import type { Design } from '../../src-core/design/schema';
import type { Image } from '../../src-core/image/build-image';

/** From the text, so that nothing but a checked design can reach a board. */
export function build(text: string): { design: Design; image: Image } {
  const { design, image } = compile(text);
  if (!design || !image) throw new OwnerError('The design has errors.', 'Mend them first.');
  return { design, image };
}
