import { followPointer } from './follow-pointer';
import './inputs.css';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { Caption, type DrawingProps } from './drawing';
import { useDial } from './use-dial';

const KEY_STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
};
const POTENTIOMETER = { top: 1000, step: 10, startDeg: -135, degEach: 0.27, marks: 11, degPerMark: 27 };

function travelOf(part: DrawingProps<'potentiometer' | 'encoder'>['part']): typeof POTENTIOMETER {
  if (part.type === 'potentiometer') return POTENTIOMETER;
  const degEach = 360 / part.positions;
  return {
    top: part.positions - 1,
    step: 1,
    startDeg: 0,
    degEach,
    marks: part.positions,
    degPerMark: degEach,
  };
}

/** A potentiometer stops at its ends, and an encoder goes round. */
export function KnobDrawing(props: DrawingProps<'potentiometer' | 'encoder'>): ReactNode {
  const { name, part } = props;
  const { top, step, startDeg, degEach, marks, degPerMark } = travelOf(part);
  const [value, turnTo] = useDial(props);
  const turn = (to: number): void =>
    turnTo(part.type === 'encoder' ? (to + 10 * (top + 1)) % (top + 1) : Math.min(top, Math.max(0, to)));

  function point({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    const deg = (Math.atan2(clientX - x - width / 2, y + height / 2 - clientY) * 180) / Math.PI;
    turn(Math.round((deg - startDeg) / degEach));
  }

  function press(event: KeyboardEvent): void {
    const steps = KEY_STEPS[event.key];
    const to = steps ? value + steps * (event.shiftKey ? 1 : step) : { Home: 0, End: top }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    turn(to);
  }

  return (
    <>
      <div
        className="knob"
        role="slider"
        tabIndex={0}
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={top}
        aria-valuenow={value}
        onKeyDown={press}
        {...followPointer(point)}
      >
        <svg viewBox="-40 -40 80 80" aria-hidden>
          {Array.from({ length: marks }, (_, mark) => (
            <path
              key={mark}
              d="M0-38v5"
              stroke="#b4c0ba"
              transform={`rotate(${startDeg + mark * degPerMark})`}
            />
          ))}
          <g transform={`rotate(${startDeg + value * degEach})`}>
            <circle r="28" fill="#15191a" stroke="#596065" strokeWidth="3" strokeDasharray="3 2.86" />
            <circle r="21" fill={part.type === 'encoder' ? '#aab1b6' : '#2f6fc4'} />
            <path d="M0-25v15" stroke="#fff" strokeWidth="4" strokeLinecap="round" />
          </g>
        </svg>
      </div>
      <Caption name={name} isActive={false} shortcut={props.keys[0]?.shortcut}>
        {value}
      </Caption>
    </>
  );
}
