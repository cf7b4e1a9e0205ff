import { listPorts, NO_BOARD_HINT } from '../../serial/list-ports';
import { complain, say } from '../common/terminal';

export async function ports(): Promise<void> {
  const listed = await listPorts();
  const width = Math.max(...listed.map(({ path }) => path.length));
  for (const { path, label, usbId, canBeBox } of listed)
    say(
      `${path.padEnd(width)}  ${label}${usbId ? ` [${usbId}]` : ''}${canBeBox ? '' : ', which cannot run a box'}`,
    );
  if (!listed.some(({ usbId }) => usbId)) complain(NO_BOARD_HINT);
}
