import { join } from 'node:path';
import { toIntelHex } from '../../../src-core/image/hex';
import { OwnerError } from '../../../src-core/owner-error';
import { readDesignFile } from '../../files/design-file';
import { sketchOutput } from '../../files/export-sketch';
import { WouldOverwriteError, writeOutputs } from '../../files/outputs';
import { compileAndReport } from '../problems';
import { say } from '../terminal';

export async function build(file: string, { out, force }: { out: string; force?: boolean }): Promise<void> {
  const { design, image } = compileAndReport(file, await readDesignFile(file));
  const sketch = await sketchOutput(design, out);
  const hexName = `${sketch.name}.hex`;
  const hex = { folder: out, files: new Map([[hexName, toIntelHex(image.bytes)]]), prune: false };
  try {
    await writeOutputs([hex, sketch], { force });
  } catch (error) {
    if (!(error instanceof WouldOverwriteError)) throw error;
    throw new OwnerError(error.what, 'Choose another folder, or add --force to overwrite it.');
  }
  say(`Wrote ${join(out, hexName)}`);
  say(`Wrote ${join(sketch.folder, `${sketch.name}.ino`)}`);
}
