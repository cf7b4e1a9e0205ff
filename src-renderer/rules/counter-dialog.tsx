import { type ReactNode, useId, useState } from 'react';
import { create } from 'zustand';
import type { Edit } from '../../src-core/model/schema/problem';
import { objectionToCounterName, unusedCounterName } from '../../src-core/studio/editing/counters';
import { edit } from '../document/document-store';
import { useDraft } from '../forms/field-props';
import { ModalDialog } from '../widgets/dialog';

interface Request {
  /** What puts the new counter to use, in the same step to undo. */
  editsFor: (name: string) => Edit[];
  onMade?: (name: string) => void;
}

const useRequest = create<{ request?: Request }>(() => ({}));
const close = (): void => useRequest.setState({ request: undefined });

export function askForCounter(editsFor: Request['editsFor'], onMade?: Request['onMade']): void {
  useRequest.setState({ request: { editsFor, onMade } });
}

export function CounterDialog(): ReactNode {
  const { request } = useRequest();
  return request && <NameForm {...request} />;
}

function NameForm({ editsFor, onMade }: Request): ReactNode {
  const draft = useDraft();
  const [typed, setTyped] = useState(() => unusedCounterName(draft, 'count'));
  const noteId = useId();
  const name = typed.trim();
  const objection = objectionToCounterName(draft, name);
  const make = (): void => {
    if (objection) return;
    close();
    edit([{ path: ['counters', name], value: {} }, ...editsFor(name)]);
    onMade?.(name);
  };
  return (
    <ModalDialog title="New counter" onCancel={close}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          make();
        }}
      >
        <label>
          Name
          <input
            type="text"
            autoFocus
            autoComplete="off"
            spellCheck={false}
            aria-invalid={objection !== undefined}
            aria-describedby={noteId}
            value={typed}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
      </form>
      <p id={noteId} role="status" className={objection ? 'error' : undefined}>
        {objection ?? `It starts each game at 0. A text shows it as {${name}}.`}
      </p>
      <footer>
        <button onClick={close}>Cancel</button>
        <button className="primary" disabled={objection !== undefined} onClick={make}>
          Add the counter
        </button>
      </footer>
    </ModalDialog>
  );
}
