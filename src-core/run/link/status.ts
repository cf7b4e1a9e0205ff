import { OwnerError } from '../../base/owner-error';
import { type PROGRESS, STATUS } from '../../model/engine/messages';
import { LINK_VERSION, nameOf, type Phase, PHASES } from '../../model/engine/protocol';
import type { Values } from '../../model/engine/struct';
import { BoxIsGarbled, type Requester } from './requester';

const DIGEST_OFFSET = STATUS.placeOf('digest').offset;

export interface Progress {
  phase: Phase;
  /** Both from 0. */
  stage: number;
  level: number;
}

export interface BoxStatus extends Progress {
  imageId: number;
  build: 'uploaded' | 'handBuilt' | 'damaged';
}

export interface FullStatus {
  status: BoxStatus;
  isSaving: boolean;
  tweakCount: number;
  designBytes: number;
  /** Of its tweaks and taught answer, as `imageId` is of the rest. A box from release 0.1.0 gives none. */
  digest?: number;
}

export const nameProgress = ({ phase, stage, level }: Values<typeof PROGRESS.fields>): Progress => ({
  phase: nameOf(PHASES, phase) ?? 'playing',
  stage,
  level,
});

export async function askStatus(requester: Requester, timeoutMs?: number): Promise<FullStatus> {
  const { data } = await requester.ask('status', { timeoutMs });
  const { linkVersion, imageId, isSaving, tweakCount, designBytes, digest, ...rest } = STATUS.read(data);
  if (linkVersion > LINK_VERSION) {
    throw new OwnerError('The box was set up by a newer Cachesmith than this one.', 'Update Cachesmith.');
  }
  if (data.length < DIGEST_OFFSET) throw new BoxIsGarbled();
  const progress = nameProgress(rest.progress);
  const build = progress.phase === 'damaged' ? 'damaged' : imageId === 0 ? 'handBuilt' : 'uploaded';
  return {
    status: { imageId, build, ...progress },
    isSaving: isSaving === 1,
    tweakCount,
    designBytes,
    digest: data.length > DIGEST_OFFSET ? digest : undefined,
  };
}
