/** What the board has said. It is gathered all the time, so that the monitor opens with the past in it. */
import { create } from 'zustand';
import { describeProgress } from '../../../../src-core/studio/connected-box/box-words';
import type { BoardView } from '../../../../src-core/studio/contract/board-view';
import type { MonitorSpeed } from '../../../../src-core/studio/contract/box';
import { tryBoard, useBoard } from '../../../board/board-store';
import { host, onHostEvent } from '../../../host/host';

const MOST_CHARACTERS = 20_000;

/** Most sketches print at 9600 baud. */
export const useMonitor = create<{ text: string; baud: MonitorSpeed }>(() => ({ text: '', baud: 9600 }));

export const clearMonitor = (): void => useMonitor.setState({ text: '' });

function print(more: string): void {
  const visible = more.replace(/[^\P{C}\n\t]/gu, '');
  useMonitor.setState(({ text }) => ({ text: (text + visible).slice(-MOST_CHARACTERS) }));
}

/** The studio's own remarks get a line to themselves, behind a sign. */
function remark(line: string): void {
  const { text } = useMonitor.getState();
  print(`${text === '' || text.endsWith('\n') ? '' : '\n'}» ${line}\n`);
}

const progressOf = ({ board }: BoardView): string | false =>
  board.isConnected && describeProgress(board.status, board.design);

export function followMonitor(): void {
  onHostEvent((event) => {
    if (event.type === 'printed') print(event.text);
    if (event.type === 'key') remark(`${event.name} ${event.isOn ? 'on' : 'off'}`);
    if (event.type === 'listeningLost') remark('The board was unplugged.');
  });
  useBoard.subscribe((now, before) => {
    const progress = progressOf(now);
    if (progress && progress !== progressOf(before)) remark(progress);
  });
}

export const listen = (port: string): Promise<void> =>
  tryBoard(() => host.listen({ port, baud: useMonitor.getState().baud }), { port, isConnecting: true });

export function setSpeed(baud: MonitorSpeed): void {
  useMonitor.setState({ baud });
  const { port, isListening } = useBoard.getState();
  if (port && isListening) void listen(port);
}

export const stopListening = (): Promise<void> => tryBoard(() => host.stopListening({}));
