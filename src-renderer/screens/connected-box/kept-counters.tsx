import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { quote } from '../../../src-core/base/wording';
import { type KeptValue, type NamedValue, withNames } from '../../../src-core/run/link/kept-values';
import { tryBoard, useBoard } from '../../board/board-store';
import { useDocument } from '../../document/document-store';
import { host } from '../../host/host';
import { CommittedInput } from '../../widgets/committed-input';
import { notify } from '../../widgets/notice';

/** A hand-built sketch holds no design, so its counters take their names from the open one. */
export function useKeptValues(): NamedValue[] {
  const board = useBoard((state) => state.board);
  const open = useDocument((state) => state.compiled.design);
  return board.isConnected ? withNames(board.keptValues, board.design ?? open) : [];
}

const send = (values: KeptValue[]): void => void tryBoard(() => host.setKeptValues({ values }));

function sendTyped(tag: number, typed: string): void {
  if (/^[-+]?\d{1,9}$/.test(typed)) return send([{ tag, value: Number(typed) }]);
  notify({
    message: `A counter cannot be set to ${quote(typed)}. Give a whole number.`,
    about: 'board',
    isFailure: true,
  });
}

export function KeptCounters(): ReactNode {
  const counters = useKeptValues();
  if (counters.length === 0) return null;
  return (
    <section className="box-panel" aria-label="Kept counters">
      <h2>Kept counters</h2>
      <p className="muted">
        These outlast games, power cuts and uploads. Type a number to set one in the box. The design does not
        change.
      </p>
      <table className="box-table kept-counters">
        <tbody>
          {counters.map((counter, index) => (
            <CounterRow key={counter.tag} counter={counter} label={counter.name ?? `Counter ${index + 1}`} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function CounterRow({ counter, label }: { counter: NamedValue; label: string }): ReactNode {
  const { tag, value, start } = counter;
  return (
    <tr>
      <th scope="row">{label}</th>
      <td className="fits">
        <CommittedInput
          aria-label={`${label} on the box`}
          inputMode="numeric"
          value={String(value)}
          onCommit={(typed) => sendTyped(tag, typed)}
        />
      </td>
      <td className="fits">
        {start !== undefined && (
          <button
            aria-label={`Back to ${start}: ${label}`}
            title="Where the design starts it"
            disabled={value === start}
            onClick={() => send([{ tag, value: start }])}
          >
            <RotateCcw /> Back to {start}
          </button>
        )}
      </td>
    </tr>
  );
}
