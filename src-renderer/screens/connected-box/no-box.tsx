import { Usb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBoard } from '../../board/board-store';
import { chooseBoard } from '../../board/port-picker';
import { whyNoDesign } from '../../board/read-from-box';

/** Stands in for a screen that needs a box, or a box with a design, and says what is missing. */
export function NoBox(): ReactNode {
  const { board, isConnecting, progress } = useBoard();
  if (isConnecting || progress) return <p className="empty">{progress ? 'Uploading…' : 'Connecting…'}</p>;
  if (board.isConnected) return <p className="empty">{whyNoDesign(board)}</p>;
  return (
    <div className="empty no-box">
      <p>{board.reason ?? 'Plug your box into this computer, and connect to it.'}</p>
      <button className="primary" onClick={() => void chooseBoard()}>
        <Usb /> Connect to a box
      </button>
    </div>
  );
}
