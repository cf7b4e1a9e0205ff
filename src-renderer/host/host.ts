/** The computer, as the window sees it, whichever host it runs in. */
import { type Bridge, REQUEST_NAMES, type Requests, type StudioEvent } from '../../src-core/studio/contract';
import { httpBridge } from './http-bridge';

const bridge = (window as { cachesmith?: Bridge }).cachesmith ?? httpBridge();

export const host = Object.fromEntries(
  REQUEST_NAMES.map((name) => [
    name,
    async (argument: unknown) => {
      const reply = await bridge.requests[name](argument);
      if ('failure' in reply) throw new Error(reply.failure);
      return reply.value;
    },
  ]),
) as Requests;

export const onHostEvent = (listener: (event: StudioEvent) => void): void => bridge.onEvent(listener);
