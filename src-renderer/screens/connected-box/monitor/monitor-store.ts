/** What the board has said. It is gathered all the time, so that the monitor opens with the past in it. */
import { create } from 'zustand';
import type { MonitorSpeed } from '../../../../src-core/contract/box';
import { describeProgress } from '../../../../src-core/studio/connected-box/box-words';
import { beginBoardJob, useBoard } from '../../../board/board-store';
import { host, onHostEvent } from '../../../host/host';
import { attempt } from '../../../widgets/notice';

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

export function followMonitor(): void {
  onHostEvent((event) => {
    if (event.type === 'printed') print(event.text);
    if (event.type === 'key') remark(`${event.name} ${event.isOn ? 'on' : 'off'}`);
    if (event.type === 'board' && event.board.isConnected)
      remark(describeProgress(event.board.status, event.board.design));
    if (event.type === 'listeningLost') {
      remark('The board was unplugged.');
      useBoard.setState({ isListening: false });
    }
  });
}

export async function listen(port: string): Promise<void> {
  const finish = beginBoardJob({ port, isConnecting: true });
  const isOpen = await attempt(() =>
    host.listen({ port, baud: useMonitor.getState().baud }).then(() => true),
  );
  finish({ isListening: isOpen ?? false });
}

export function setSpeed(baud: MonitorSpeed): void {
  useMonitor.setState({ baud });
  const { port, isListening } = useBoard.getState();
  if (port && isListening) void listen(port);
}

export async function stopListening(): Promise<void> {
  useBoard.setState({ isListening: false });
  await attempt(() => host.stopListening({}));
}
