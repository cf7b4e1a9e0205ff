import type { RequestName } from '../../src-core/studio/contract/contract';

export const EVENT_CHANNEL = 'studio:event';
export const DROP_CHANNEL = 'studio:drop';
export const requestChannel = (name: RequestName): string => `studio:request:${name}`;
