import type { ReactNode } from 'react';
import { ModalDialog } from '../widgets/dialog';
import { disconnect, useBoard } from './board-store';
import { PortChoices } from './port-choices';

interface Props {
  purpose: 'connect' | 'upload';
  onPick: (port: string) => void;
  onClose: () => void;
}

export function PortPicker({ purpose, onPick, onClose }: Props): ReactNode {
  const current = useBoard((state) => state.port);
  return (
    <ModalDialog
      title={purpose === 'upload' ? 'Upload to which board?' : 'Choose a board'}
      onCancel={onClose}
    >
      <PortChoices action={purpose === 'upload' ? 'Upload' : 'Connect'} onPick={onPick} />
      <footer>
        {current && (
          <button
            onClick={() => {
              onClose();
              void disconnect();
            }}
          >
            Disconnect
          </button>
        )}
        <button onClick={onClose}>Cancel</button>
      </footer>
    </ModalDialog>
  );
}
