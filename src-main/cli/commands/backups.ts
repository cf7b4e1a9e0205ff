import { listBackups } from '../../flashing/upload';
import { complain, say } from '../common/terminal';

export async function backups(): Promise<void> {
  const listed = await listBackups();
  for (const { id, savedAt, description } of listed) {
    // Sweden writes dates as ISO does, and this gives them in local time.
    const time = new Date(savedAt).toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short' });
    say(`${id}  ${time}  ${description}`);
  }
  if (listed.length === 0) complain('There are no backups yet. An upload saves what it overwrites.');
}
