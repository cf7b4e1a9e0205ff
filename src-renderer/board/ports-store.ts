/** The boards that are plugged in. Looking opens no port. */
import { create } from 'zustand';
import type { PortChoice } from '../../src-core/studio/contract/box';
import { host, onHostEvent } from '../host/host';
import { withdrawNotice } from '../widgets/notice';
import { useBoard } from './board-store';

interface PortsStore {
  ports: PortChoice[];
  /** What to say when none is a board. */
  hint: string;
  /** Those that were there earlier, and have gone. */
  unplugged: PortChoice[];
}

export const usePorts = create<PortsStore>(() => ({ ports: [], hint: 'Looking for boards…', unplugged: [] }));

export function followPorts(): void {
  onHostEvent((event) => {
    if (event.type !== 'ports') return;
    const before = usePorts.getState();
    const unplugged = [...before.ports, ...before.unplugged].filter(
      (old) => !event.ports.some(({ path }) => path === old.path),
    );
    const { port, board } = useBoard.getState();
    const isBack = [before.unplugged, event.ports].every((list) => list.some(({ path }) => path === port));
    // Why it fell silent no longer matters.
    if (isBack && !board.isConnected) {
      useBoard.setState({ board: { isConnected: false } });
      withdrawNotice('board');
    }
    usePorts.setState({ ports: event.ports, hint: event.hint, unplugged });
  });
  host.watchPorts({}).catch(({ message }: Error) => usePorts.setState({ hint: message }));
}
