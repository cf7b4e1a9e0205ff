import { Usb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { usePorts } from './ports-store';

/** The ports to pick from, and a field to type one. `action` is the word on its button. */
export function PortChoices({
  action,
  onPick,
}: {
  action: string;
  onPick: (port: string) => void;
}): ReactNode {
  const { ports, hint } = usePorts();
  const [typed, setTyped] = useState('');
  return (
    <>
      <div className="choices">
        {!ports.some(({ usbId }) => usbId) && <p>{hint}</p>}
        {ports.map(({ path, label, canBeBox }) => (
          <button key={path} className="quiet" disabled={!canBeBox} onClick={() => onPick(path)}>
            <Usb /> {label} <small>{canBeBox ? path : 'cannot run a box'}</small>
          </button>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onPick(typed.trim());
        }}
      >
        <label>
          Or type its port
          <input
            type="text"
            placeholder="COM3 or /dev/ttyACM0"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <button disabled={typed.trim() === ''}>{action}</button>
      </form>
    </>
  );
}
