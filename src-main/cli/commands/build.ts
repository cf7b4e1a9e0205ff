import { join } from 'node:path';
import { OwnerError } from '../../../src-core/common/owner-error';
import { forEachBoard, ringOf } from '../../../src-core/design/ring';
import { buildImage } from '../../../src-core/image/build-image';
import { toIntelHex } from '../../../src-core/image/hex';
import { readDesignFile } from '../../files/design-file';
import { sheetFile } from '../../files/export-sheet';
import { sketchOutput } from '../../files/export-sketch';
import { WouldOverwriteError, writeOutputs } from '../../files/outputs';
import { compileAndReport } from '../problems';
import { say } from '../terminal';

export async function build(file: string, { out, force }: { out: string; force?: boolean }): Promise<void> {
  const { design, image } = compileAndReport(file, await readDesignFile(file));
  const sketch = await sketchOutput(design, out);
  const hexFiles: [name: string, text: string][] = ringOf(design)
    ? forEachBoard(design).map((board, index) => [
        `${sketch.name}-${index + 1}.hex`,
        toIntelHex(buildImage(board).bytes),
      ])
    : [[`${sketch.name}.hex`, toIntelHex(image.bytes)]];
  const files = new Map([...hexFiles, sheetFile('build-sheet', design)]);
  try {
    await writeOutputs([{ folder: out, files, prune: false }, sketch], { force });
  } catch (error) {
    if (!(error instanceof WouldOverwriteError)) throw error;
    throw new OwnerError(error.what, 'Choose another folder, or add --force to overwrite it.');
  }
  for (const name of files.keys()) say(`Wrote ${join(out, name)}`);
  say(`Wrote ${join(sketch.folder, `${sketch.name}.ino`)}`);
}
