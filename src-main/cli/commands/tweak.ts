import { formatPath } from '../../../src-core/design/path';
import type { Tweak } from '../../../src-core/link/compare';
import { connectToBox } from '../../serial/connect-to-box';
import { say, withProgress } from '../terminal';

export async function tweak(tweaks: Tweak[], { port }: { port: string }): Promise<void> {
  await withProgress(async (show) => {
    show('Calling the box', 0);
    const box = await connectToBox(port);
    try {
      show('Saving in the box', 0.5);
      await box.tune(tweaks);
    } finally {
      await box.close();
    }
  });
  for (const { path, value } of tweaks) say(`Saved in the box: ${formatPath(path)} = ${value}`);
}
