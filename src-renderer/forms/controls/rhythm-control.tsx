import './editors.css';
import { Hand, Play, Square } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { formatPath } from '../../../src-core/base/path';
import { describeDuration } from '../../../src-core/base/wording';
import type { ShapeOf } from '../../../src-core/design/schema/shape';
import { gapsBetween, knocksOf } from '../../../src-core/studio/cues/rhythm';
import { edit, endGesture } from '../../document/document-store';
import { type ControlProps, itemsOf } from '../field-props';
import { useBeeping } from './beeping';

const KNOCK_TONE_HZ = 220;

/** `children` edit the gaps as numbers. */
export function RhythmControl({
  shape,
  value,
  path,
  aria,
  children,
}: ControlProps<'list'> & { children: ReactNode }): ReactNode {
  const gap = shape.item as ShapeOf<'number'>;
  const gapsText = itemsOf(value)
    .filter((ms) => typeof ms === 'number' && ms > 0)
    .join();
  const knocks = useMemo(() => knocksOf(gapsText === '' ? [] : gapsText.split(',').map(Number)), [gapsText]);
  const lastMs = knocks.at(-1)?.startMs ?? 0;
  const { canPlay, isPlaying, sounding, toggle } = useBeeping(knocks, KNOCK_TONE_HZ);
  const [tapsMs, setTaps] = useState<number[]>([]);
  const missing = shape.min + 1 - tapsMs.length;

  function startAnew(): void {
    setTaps([]);
    endGesture();
  }

  /** By the event's own time, which a busy page does not bend. */
  function tap(ms: number): void {
    const goesOn = ms - (tapsMs.at(-1) ?? -Infinity) <= gap.max;
    if (goesOn && tapsMs.length > shape.max) return;
    if (!goesOn) endGesture();
    const taps = goesOn ? [...tapsMs, ms] : [ms];
    setTaps(taps);
    if (taps.length > shape.min) edit([{ path, value: gapsBetween(taps, gap.min) }], formatPath(path));
  }

  return (
    <div className="rhythm-control" role="group" aria-label={aria['aria-label']}>
      <div className="rhythm" role="img" aria-label={`${knocks.length} knocks`}>
        {knocks.map(({ startMs }, index) => (
          <i
            key={index}
            style={{ left: `${(100 * startMs) / lastMs}%` }}
            data-sounding={index === sounding || undefined}
          />
        ))}
      </div>
      <div className="morse-facts">
        <button
          className="rhythm-pad"
          aria-describedby={aria['aria-describedby']}
          onPointerDown={({ button, timeStamp }) => button === 0 && tap(timeStamp)}
          onKeyDown={({ key, repeat, timeStamp }) =>
            [' ', 'Enter'].includes(key) && !repeat && tap(timeStamp)
          }
          onBlur={startAnew}
        >
          <Hand /> Tap it in
        </button>
        <button className="small" disabled={!canPlay} onClick={toggle}>
          {isPlaying ? <Square /> : <Play />} {isPlaying ? 'Stop' : 'Play'}
        </button>
        <span role="status">
          {tapsMs.length > 0 && missing > 0
            ? `Go on: at least ${missing} more`
            : `${knocks.length} knocks in ${describeDuration(lastMs)}${tapsMs.length > shape.max ? ', the most there can be' : ''}`}
        </span>
      </div>
      <details>
        <summary>The gaps as numbers</summary>
        {children}
      </details>
    </div>
  );
}
