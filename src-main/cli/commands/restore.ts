import { restoreBackup } from '../../flashing/upload';
import { runUpload } from '../common/run-upload';

export function restore(backup: string, { port }: { port: string }): Promise<void> {
  return runUpload(`Put ${backup} back on ${port}`, (watching) =>
    restoreBackup({ port, backup, ...watching }),
  );
}
