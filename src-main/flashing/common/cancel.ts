import { setTimeout as sleep } from 'node:timers/promises';
import { OwnerError } from '../../../src-core/base/owner-error';

export class UploadCancelled extends OwnerError {
  constructor(remedy = 'Nothing was written to the board.') {
    super('The upload was cancelled.', remedy);
  }
}

export function stopIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new UploadCancelled();
}

export async function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => undefined);
  stopIfCancelled(signal);
}
