import { Usb } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { PortChoice } from '../../src-core/studio/contract';
import { host } from '../host/host';

const LOOK_AGAIN_MS = 1500;
const NO_BOARD =
  'No board was found. Plug it in with a cable that carries data, as some only charge. A clone may need the CH340 driver.';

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

/** Keeps looking, so that a board appears as it is plugged in. Listing opens no port. */
function usePorts(): { ports: PortChoice[]; hint: string } {
  const [found, setFound] = useState({ ports: [] as PortChoice[], hint: 'Looking for boards…' });
  useEffect(() => {
    const look = (): void =>
      void host.listPorts({}).then(
        (ports) => setFound({ ports, hint: NO_BOARD }),
        ({ message }: Error) => setFound({ ports: [], hint: message }),
      );
    look();
    const timer = setInterval(look, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  return found;
}
