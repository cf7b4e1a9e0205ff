/** The computer, as the window sees it, whichever host it runs in. */
import {
  type Bridge,
  type OpenedFile,
  type Reply,
  REQUEST_NAMES,
  type Requests,
  type StudioEvent,
} from '../../src-core/studio/contract/contract';
import { httpBridge } from './http-bridge';

const bridge = (window as { cachesmith?: Bridge }).cachesmith ?? httpBridge();

function valueOf(reply: Reply): unknown {
  if ('failure' in reply) throw new Error(reply.failure);
  return reply.value;
}

export const host = Object.fromEntries(
  REQUEST_NAMES.map((name) => [name, (argument: unknown) => bridge.requests[name](argument).then(valueOf)]),
) as Requests;

/** Resolves to `undefined` where the host cannot tell which file it is. */
export const openDropped = async (file: File): Promise<OpenedFile | undefined> =>
  (await bridge.openDropped?.(file).then(valueOf)) as OpenedFile | undefined;

const listeners = new Set<(event: StudioEvent) => void>();
bridge.onEvent((event) => listeners.forEach((listener) => listener(event)));

/** Returns a function that ends the listening. */
export function onHostEvent(listener: (event: StudioEvent) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
