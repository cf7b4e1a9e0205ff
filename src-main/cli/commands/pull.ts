import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { OwnerError } from '../../../src-core/common/owner-error';
import { writeDesign } from '../../../src-core/design/write-design';
import { explainFileError } from '../../files/file-errors';
import { callBox } from '../call-box';
import { say } from '../terminal';

interface PullOptions {
  port: string;
  out: string;
  force?: boolean;
}

export async function pull({ port, out, force }: PullOptions): Promise<void> {
  if (!force && existsSync(out))
    throw new OwnerError(`${out} is already there.`, 'Choose another name, or add --force to overwrite it.');
  const design = await callBox(port, (box) => box.design);
  if (!design)
    throw new OwnerError(
      'The box runs a hand-built sketch, which holds no design.',
      'Open the design file from which the sketch was exported.',
    );
  try {
    const text = writeDesign(design);
    await (force ? writeFileAtomic(out, text) : writeFile(out, text, { flag: 'wx' }));
  } catch (error) {
    throw explainFileError(error, 'write', out);
  }
  say(`Saved the design of "${design.name}", with its tuned values, in ${out}`);
}
