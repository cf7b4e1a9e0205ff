/** Tells the box which part to work. One request at a time, so a jog skips to its latest angle and none overtakes. */
import type { PartProbe } from '../../../../src-core/studio/contract/box';
import { useBoard } from '../../../board/board-store';
import { host } from '../../../host/host';
import { attempt } from '../../../widgets/notice';

let next: (() => Promise<void>) | undefined;
let isSending = false;

async function sendLatest(request: () => Promise<void>): Promise<void> {
  next = request;
  if (isSending) return;
  isSending = true;
  while (next) {
    const sending = next;
    next = undefined;
    if (useBoard.getState().board.isConnected) await attempt(sending, 'board');
  }
  isSending = false;
}

/** With no probe, every part rests. */
export const workPart = (probe?: PartProbe): void => void sendLatest(() => host.testPart({ probe }));
export const endProbing = (): void => void sendLatest(() => host.restartBox({}));
