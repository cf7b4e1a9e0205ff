import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { Caption, type DrawingProps } from './drawing';
import { followPointer } from './follow-pointer';
import { useDial } from './use-dial';
import './inputs.css';

const KEY_STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
};

interface Props extends DrawingProps {
  top: number;
  /** For each press of an arrow key. */
  step: number;
  startDeg: number;
  degEach: number;
  marks: number;
  degPerMark: number;
  /** Or else it stops at its ends. */
  goesRound?: boolean;
  color: string;
}

export function Knob(props: Props): ReactNode {
  const { name, top, step, startDeg, degEach, marks, degPerMark, goesRound, color } = props;
  const [value, turnTo] = useDial(props);
  const turn = (to: number): void =>
    turnTo(goesRound ? (to + 10 * (top + 1)) % (top + 1) : Math.min(top, Math.max(0, to)));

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
            <circle r="21" fill={color} />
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
