import { existsSync } from 'node:fs';
import { OwnerError } from '../../../src-core/base/owner-error';
import { readDesign } from '../../../src-core/design/file/read-design';
import { writeDesign } from '../../../src-core/design/file/write-design';
import { readBackNote, withNotesOf } from '../../../src-core/run/link/read-back';
import { readDesignFile } from '../../files/design-file';
import { writeWhole } from '../../files/write-whole';
import { callBox } from '../common/call-box';
import { counterLinesOf } from '../common/counter-lines';
import { say } from '../common/terminal';

interface PullOptions {
  port: string;
  out: string;
  force?: boolean;
}

export async function pull({ port, out, force }: PullOptions): Promise<void> {
  const refuseToOverwrite = (): void => {
    if (!force && existsSync(out))
      throw new OwnerError(
        `${out} is already there.`,
        'Choose another name, or add --force to overwrite it.',
      );
  };
  refuseToOverwrite();
  const { design, counterLines } = await callBox(port, (box) => ({
    design: box.design,
    counterLines: counterLinesOf(box),
  }));
  if (!design)
    throw new OwnerError(
      'The box runs a hand-built sketch, which holds no design.',
      'Open the design file from which the sketch was exported.',
    );
  // Calling the box took seconds.
  refuseToOverwrite();
  const replaced = await readDesignFile(out).then(readDesign, () => undefined);
  const pulled = withNotesOf(replaced?.draft, design);
  await writeWhole(out, writeDesign(pulled));
  say(`Saved the design of "${design.name}", with its tuned values, in ${out}`);
  say(readBackNote(design, pulled));
  for (const line of counterLines) say(line);
}
