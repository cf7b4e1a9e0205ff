import { OwnerError } from '../../src-core/base/owner-error';
import type { Image } from '../../src-core/build/image/build-image';
import type { Design } from '../../src-core/design/schema/design';
import { compile } from '../../src-core/run/compile';

/** From the text, so that nothing but a checked design can reach a board. */
export function build(text: string): { design: Design; image: Image } {
  const { design, image } = compile(text);
  if (!design || !image) throw new OwnerError('The design has errors.', 'Mend them first.');
  return { design, image };
}
