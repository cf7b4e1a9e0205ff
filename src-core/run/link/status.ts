import { numberAt } from '../../base/bytes';
import { OwnerError } from '../../base/owner-error';
import { LINK_VERSION, nameOf, type Phase, PHASES } from '../../model/engine/protocol';
import { BoxIsGarbled, type Requester } from './requester';

const DIGEST_OFFSET = 13;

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

export function progressAt(data: Uint8Array, offset: number): Progress {
  const [phase, stage = 0] = data.subarray(offset);
  const level = numberAt(data, offset + 2, 2);
  return { phase: nameOf(PHASES, phase) ?? 'playing', stage, level };
}

export async function askStatus(requester: Requester, timeoutMs?: number): Promise<FullStatus> {
  const { data } = await requester.ask('status', [], timeoutMs);
  if (numberAt(data, 0, 1) > LINK_VERSION) {
    throw new OwnerError('The box was set up by a newer Cachesmith than this one.', 'Update Cachesmith.');
  }
  if (data.length < DIGEST_OFFSET) throw new BoxIsGarbled();
  const imageId = numberAt(data, 1, 4);
  const progress = progressAt(data, 5);
  const build = progress.phase === 'damaged' ? 'damaged' : imageId === 0 ? 'handBuilt' : 'uploaded';
  return {
    status: { imageId, build, ...progress },
    isSaving: data[9] === 1,
    tweakCount: numberAt(data, 10, 1),
    designBytes: numberAt(data, 11, 2),
    digest: data.length > DIGEST_OFFSET ? numberAt(data, DIGEST_OFFSET, 2) : undefined,
  };
}
