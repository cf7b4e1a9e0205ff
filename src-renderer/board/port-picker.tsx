import type { ReactNode } from 'react';
import { create } from 'zustand';
import { ModalDialog } from '../widgets/dialog';
import { connect, disconnect, useBoard } from './board-store';
import { PortChoices } from './port-choices';
import { usePorts } from './ports-store';

const PURPOSES = {
  connect: { title: 'Choose a board', action: 'Connect' },
  upload: { title: 'Upload to which board?', action: 'Upload' },
  listen: { title: 'Listen to which board?', action: 'Listen' },
};

type Purpose = keyof typeof PURPOSES;

const usePicking = create<{ asked?: { purpose: Purpose; reply: (port?: string) => void } }>(() => ({}));

/** Resolves to `undefined` if the owner cancels. */
function askForPort(purpose: Purpose): Promise<string | undefined> {
  usePicking.getState().asked?.reply();
  return new Promise((resolve) => {
    const reply = (port?: string): void => {
      usePicking.setState({ asked: undefined });
      resolve(port);
    };
    usePicking.setState({ asked: { purpose, reply } });
  });
}

/** The board that the owner picked earlier, unless it has been unplugged, or else the one that they pick now. */
export async function pickedPort(purpose: Purpose): Promise<string | undefined> {
  const { port } = useBoard.getState();
  const isGone = usePorts.getState().unplugged.some(({ path }) => path === port);
  return port && !isGone ? port : askForPort(purpose);
}

/** Resolves to whether the owner picked one. */
export async function chooseBoard(): Promise<boolean> {
  const port = await askForPort('connect');
  if (port) await connect(port);
  return port !== undefined;
}

export function PortPicker(): ReactNode {
  const { asked } = usePicking();
  const current = useBoard((state) => state.port);
  if (!asked) return null;
  const { title, action } = PURPOSES[asked.purpose];
  return (
    <ModalDialog title={title} onCancel={() => asked.reply()}>
      <PortChoices action={action} onPick={asked.reply} />
      <footer>
        {current && (
          <button
            onClick={() => {
              asked.reply();
              void disconnect();
            }}
          >
            Disconnect
          </button>
        )}
        <button onClick={() => asked.reply()}>Cancel</button>
      </footer>
    </ModalDialog>
  );
}
