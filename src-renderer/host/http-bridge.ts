import { IDLE_BOARD } from '../../src-core/studio/contract/board-view';
import {
  type Bridge,
  REQUEST_NAMES,
  type Reply,
  type RequestName,
  type StudioEvent,
} from '../../src-core/studio/contract/contract';

const HOST_GONE =
  'Cachesmith is no longer running in its terminal. Start it again, and open the address that it prints.';
const WRONG_ADDRESS = 'This address is cut short or out of date. Open the whole one that Cachesmith printed.';

/** The bridge to the browser host: a POST for each request, and one long response of events, a line each. */
export function httpBridge(): Bridge {
  const headers = { authorization: `Bearer ${location.hash.slice(1)}` };
  const listeners: ((event: StudioEvent) => void)[] = [];
  const emit = (event: StudioEvent): void => listeners.forEach((listener) => listener(event));

  const events = fetch('/api/events', { headers });
  void events
    .then((response) => readLines(response, (line) => emit(JSON.parse(line) as StudioEvent)))
    .catch(() => undefined)
    .then(() => {
      emit({ type: 'chooser' });
      const board = { isConnected: false, reason: HOST_GONE } as const;
      emit({ type: 'board', view: { ...IDLE_BOARD, board, revision: Infinity } });
    });

  async function post(name: RequestName, argument: unknown): Promise<Reply> {
    try {
      // A request can cause events, which must find the stream open.
      await events;
      const response = await fetch(`/api/${name}`, {
        method: 'POST',
        headers,
        body: JSON.stringify(argument),
      });
      return response.ok ? ((await response.json()) as Reply) : { failure: WRONG_ADDRESS };
    } catch {
      return { failure: HOST_GONE };
    }
  }

  return {
    requests: Object.fromEntries(
      REQUEST_NAMES.map((name) => [name, (argument: unknown) => post(name, argument)]),
    ) as Bridge['requests'],
    onEvent: (listener) => void listeners.push(listener),
  };
}

async function readLines({ body }: Response, onLine: (line: string) => void): Promise<void> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    lines.forEach(onLine);
  }
}
