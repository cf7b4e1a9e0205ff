import './monitor.css';
import { Ear, Eraser, Square } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import {
  LONGEST_MONITOR_LINE,
  MONITOR_SPEEDS,
  type MonitorSpeed,
} from '../../../../src-core/studio/contract/box';
import { useBoard } from '../../../board/board-store';
import { pickedPort } from '../../../board/port-picker';
import { host } from '../../../host/host';
import { attempt } from '../../../widgets/notice';
import { ScreenHeading } from '../../../widgets/screen-heading';
import { clearMonitor, listen, setSpeed, stopListening, useMonitor } from './monitor-store';

export function MonitorScreen(): ReactNode {
  const { board, isListening } = useBoard();
  const help = board.isConnected
    ? 'The keys and progress of your box, and whatever its sketch prints.'
    : 'What a board prints, whichever sketch it runs.';
  return (
    <>
      <ScreenHeading title="Serial monitor" help={help}>
        <button onClick={clearMonitor}>
          <Eraser /> Clear
        </button>
      </ScreenHeading>
      {!board.isConnected && <ListeningControls />}
      <Output />
      {isListening && <LineToSend />}
    </>
  );
}

function ListeningControls(): ReactNode {
  const { isListening, progress } = useBoard();
  const baud = useMonitor((state) => state.baud);
  const start = async (): Promise<void> => {
    const port = await pickedPort('listen');
    if (port) await listen(port);
  };
  return (
    <div className="box-row">
      <button
        className={isListening ? '' : 'primary'}
        disabled={progress !== undefined}
        onClick={() => void (isListening ? stopListening() : start())}
      >
        {isListening ? <Square /> : <Ear />} {isListening ? 'Stop' : 'Listen'}
      </button>
      <label>
        Speed
        <select value={baud} onChange={({ target }) => setSpeed(Number(target.value) as MonitorSpeed)}>
          {MONITOR_SPEEDS.map((speed) => (
            <option key={speed}>{speed}</option>
          ))}
        </select>
      </label>
      <span className="help">If the text is garbled, try another speed.</span>
    </div>
  );
}

/** Follows the newest line, unless the owner has scrolled up to read. */
function Output(): ReactNode {
  const text = useMonitor((state) => state.text);
  const output = useRef<HTMLPreElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) output.current?.scrollTo(0, output.current.scrollHeight);
  }, [text]);
  return (
    <pre
      ref={output}
      className="monitor-output"
      role="log"
      aria-label="From the board"
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < 4;
      }}
    >
      {text || <span className="help">Nothing yet.</span>}
    </pre>
  );
}

function LineToSend(): ReactNode {
  const [line, setLine] = useState('');
  return (
    <form
      className="box-row"
      onSubmit={(event) => {
        event.preventDefault();
        setLine('');
        void attempt(() => host.sendLine({ line }), 'board');
      }}
    >
      <input
        className="grows"
        type="text"
        aria-label="Line to send"
        placeholder="A line to send to the board"
        maxLength={LONGEST_MONITOR_LINE}
        value={line}
        onChange={({ target }) => setLine(target.value)}
      />
      <button>Send</button>
    </form>
  );
}
