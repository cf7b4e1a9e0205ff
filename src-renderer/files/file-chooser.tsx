import './file-chooser.css';
import { ArrowUp, FileBox, Folder } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import type { ChooserAnswer, ChooserView } from '../../src-core/studio/contract/contract';
import { host, onHostEvent } from '../host/host';
import { ModalDialog } from '../widgets/dialog';
import { IconButton } from '../widgets/icon-button';
import { ask } from '../widgets/question';

const TITLES = { open: 'Open a design', save: 'Save the design as', export: 'Export to a folder' };

const useChooser = create<{ chooser?: ChooserView }>(() => ({}));
onHostEvent((event) => event.type === 'chooser' && useChooser.setState({ chooser: event.chooser }));

/** The browser host's file dialog. The desktop has the system's own. */
export function FileChooser(): ReactNode {
  const { chooser } = useChooser();
  return chooser && <Chooser {...chooser} />;
}

function Chooser({
  purpose,
  suggestedName,
  places,
  folder,
  canGoUp,
  folders,
  designs,
}: ChooserView): ReactNode {
  const [name, setName] = useState(suggestedName);
  const [failure, setFailure] = useState('');
  const send = (answer: ChooserAnswer): void => {
    setFailure('');
    host.answerChooser(answer).then(
      (result) => result === 'fileExists' && void confirmReplacing(),
      ({ message }: Error) => setFailure(message),
    );
  };
  const confirmReplacing = async (): Promise<void> => {
    const answer = await ask({
      title: 'Replace this design?',
      message: `This folder already has a design called ${name}.`,
      answers: { replace: 'Replace it', keep: 'Choose another name' },
    });
    if (answer === 'replace') send({ action: 'replaceFile', name: name.trim() });
  };
  const cancel = (): void => send({ action: 'cancel' });

  return (
    <ModalDialog title={TITLES[purpose]} onCancel={cancel}>
      <div className="chooser-place">
        <IconButton
          label="Up one folder"
          icon={ArrowUp}
          isDisabled={!canGoUp}
          onPress={() => send({ action: 'up' })}
        />
        <select
          aria-label="Folder"
          value={places.indexOf(folder)}
          onChange={({ target }) => send({ action: 'goToPlace', index: Number(target.value) })}
        >
          {!places.includes(folder) && <option value={-1}>{folder}</option>}
          {places.map((place, index) => (
            <option key={place} value={index}>
              {place}
            </option>
          ))}
        </select>
      </div>
      <div className="choices chooser-entries">
        {folders.map((entry) => (
          <button key={entry} className="quiet" onClick={() => send({ action: 'enter', name: entry })}>
            <Folder /> {entry}
          </button>
        ))}
        {designs.map((entry) => (
          <button
            key={entry}
            className="quiet"
            disabled={purpose === 'export'}
            onClick={() => (purpose === 'open' ? send({ action: 'pickFile', name: entry }) : setName(entry))}
          >
            <FileBox /> {entry}
          </button>
        ))}
        {folders.length + designs.length === 0 && <p>No designs or folders are in here.</p>}
      </div>
      {purpose === 'save' && (
        <form
          id="save-as"
          onSubmit={(event) => {
            event.preventDefault();
            send({ action: 'pickFile', name: name.trim() });
          }}
        >
          <label>
            File name
            <input
              type="text"
              autoFocus
              required
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
        </form>
      )}
      {failure && (
        <p className="error" role="alert">
          {failure}
        </p>
      )}
      <footer>
        <button onClick={cancel}>Cancel</button>
        {purpose === 'save' && (
          <button className="primary" form="save-as">
            Save
          </button>
        )}
        {purpose === 'export' && (
          <button className="primary" onClick={() => send({ action: 'pickFolder' })}>
            Export here
          </button>
        )}
      </footer>
    </ModalDialog>
  );
}
