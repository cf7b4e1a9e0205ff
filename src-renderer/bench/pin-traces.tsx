import './pin-traces.css';
import { type ReactNode, useEffect, useState } from 'react';
import { type PinTrace, TRACE_COLUMNS, TRACE_MEMORY_MS } from '../../src-core/studio/bench/pin-trace';
import { adjust, useBench } from './bench-store';

const SPANS_MS = [10_000, 2000, 200, 20];
const LEVEL_WORDS: Record<string, string> = { H: 'high', L: 'low', C: 'changing' };

const inWords = (ms: number): string => (ms < 1000 ? `${ms} ms` : `${ms / 1000} s`);

export function PinTraces(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="bench-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Pins over time</summary>
      {isOpen && <Traces />}
    </details>
  );
}

function Traces(): ReactNode {
  const traces = useBench((state) => state.traces);
  const isPaused = useBench((state) => state.settings.isPaused);
  const [spanMs, setSpanMs] = useState(TRACE_MEMORY_MS);
  const [wantedAgoMs, setAgoMs] = useState(0);
  const agoMs = isPaused ? Math.min(wantedAgoMs, TRACE_MEMORY_MS - spanMs) : 0;
  useEffect(() => {
    adjust({ traceWindow: { spanMs, agoMs } });
    return () => adjust({ traceWindow: undefined });
  }, [spanMs, agoMs]);

  return (
    <div className="pin-traces">
      <header>
        <select
          aria-label="Time shown"
          value={spanMs}
          onChange={({ target }) => setSpanMs(Number(target.value))}
        >
          {SPANS_MS.map((ms) => (
            <option key={ms} value={ms}>
              {inWords(ms)}
            </option>
          ))}
        </select>
        <input
          type="range"
          aria-label="Look back"
          aria-valuetext={`${inWords(agoMs)} ago`}
          title="Looks back in time. That pauses the box."
          disabled={spanMs === TRACE_MEMORY_MS}
          min={spanMs - TRACE_MEMORY_MS}
          max={0}
          step={spanMs / 4}
          value={-agoMs}
          onChange={({ target }) => {
            adjust({ isPaused: true });
            setAgoMs(-Number(target.value));
          }}
        />
        <small>{agoMs > 0 ? `${inWords(agoMs)} ago` : 'now'}</small>
      </header>
      <div className="trace-rows" role="group" aria-label="Pins over time" tabIndex={0}>
        {traces.map((trace) => (
          <TraceRow key={trace.pin} {...trace} />
        ))}
      </div>
    </div>
  );
}

function TraceRow({ pin, parts, levels }: PinTrace): ReactNode {
  const runs = (pattern: RegExp, draw: (x: number, width: number) => string): string =>
    [...levels.matchAll(pattern)].map(({ index, 0: run }) => draw(index, run.length)).join('');
  const name = parts.join(', ');
  return (
    <>
      <b>{pin}</b>
      <span title={name}>{name}</span>
      <svg
        viewBox={`0 0 ${TRACE_COLUMNS} 12`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${pin} ends ${LEVEL_WORDS[levels.at(-1) ?? ''] ?? 'unknown'}`}
      >
        <path className="high" d={runs(/H+/g, (x, width) => `M${x} 1h${width}v10H${x}z`)} />
        <path className="changing" d={runs(/C+/g, (x, width) => `M${x} .5h${width}v11H${x}z`)} />
        <path
          className="level"
          d={runs(/H+/g, (x, width) => `M${x} 1h${width}`) + runs(/L+/g, (x, width) => `M${x} 11h${width}`)}
        />
      </svg>
    </>
  );
}
