import { formatPath } from '../../../src-core/design/path';
import { connectToBox } from '../../serial/connect-to-box';
import type { Setting } from '../arguments';
import { say, withProgress } from '../terminal';

export async function tweak(settings: Setting[], { port }: { port: string }): Promise<void> {
  await withProgress(async (show) => {
    show('Calling the box', 0);
    const box = await connectToBox(port);
    try {
      show('Saving in the box', 0.5);
      await box.tune(settings);
    } finally {
      await box.close();
    }
  });
  for (const { path, value } of settings) say(`Saved in the box: ${formatPath(path)} = ${value}`);
}
