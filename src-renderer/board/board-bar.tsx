import './board.css';
import { Upload, Usb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { boardCount } from '../../src-core/design/ring';
import { useDocument } from '../document/document-store';
import { BoardStatus } from './board-status';
import { connect, upload, useBoard } from './board-store';
import { PortPicker } from './port-picker';
import { RingUpload } from './ring-upload';

export function BoardBar(): ReactNode {
  const { port, progress } = useBoard();
  const isSound = useDocument((state) => state.compiled.image !== undefined);
  const boards = useDocument(({ compiled }) => (compiled.design ? boardCount(compiled.design) : 1));
  const [pickingFor, setPickingFor] = useState<'connect' | 'upload'>();
  const isUploading = progress !== undefined;
  return (
    <div className="board-bar">
      <BoardStatus />
      <button title={port} disabled={isUploading} onClick={() => setPickingFor('connect')}>
        <Usb /> <span className="port-name">{port?.split('/').at(-1) ?? 'Choose a board'}</span>
      </button>
      <button
        className="primary"
        title={isSound ? 'Puts this design on the board' : 'Mend the errors first'}
        disabled={!isSound || isUploading}
        onClick={() => (port && boards === 1 ? void upload(port) : setPickingFor('upload'))}
      >
        <Upload /> Upload
      </button>
      {pickingFor === 'upload' && boards > 1 ? (
        <RingUpload count={boards} onClose={() => setPickingFor(undefined)} />
      ) : (
        pickingFor && (
          <PortPicker
            purpose={pickingFor}
            onClose={() => setPickingFor(undefined)}
            onPick={(picked) => {
              setPickingFor(undefined);
              void (pickingFor === 'upload' ? upload(picked) : connect(picked));
            }}
          />
        )
      )}
    </div>
  );
}
