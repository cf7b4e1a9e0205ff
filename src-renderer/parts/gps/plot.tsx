import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import type { Coordinates } from '../../../src-core/base/coordinates/coordinates';
import {
  describeMetres,
  type Plot,
  type PlotPoint,
  type PlottedPlace,
  pointOf,
  positionAt,
} from '../../../src-core/studio/bench/place-plot';
import { followPointer } from '../shared/follow-pointer';

export const [PLOT_WIDTH, PLOT_HEIGHT] = [200, 110];
const SCALE_BAR_PX = 40;
const STEP_PX = 5;
const ARROWS: Record<string, PlotPoint> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  label: string;
  plot: Plot;
  places: PlottedPlace[];
  position: Coordinates | undefined;
  onMove: (to: Coordinates) => void;
}

const within = (value: number, size: number): number => Math.min(size / 2, Math.max(-size / 2, value));

/** The places with their circles, and the box to drag among them. */
export function GpsPlot({ label, plot, places, position, onMove }: Props): ReactNode {
  const box = position && pointOf(plot, position);
  const moveTo = (x: number, y: number): void =>
    onMove(positionAt(plot, { x: within(x, PLOT_WIDTH), y: within(y, PLOT_HEIGHT) }));

  function point({ currentTarget, clientX, clientY }: PointerEvent): void {
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    moveTo(((clientX - x) / width - 0.5) * PLOT_WIDTH, ((clientY - y) / height - 0.5) * PLOT_HEIGHT);
  }

  function press(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const px = event.shiftKey ? 1 : STEP_PX;
    moveTo((box?.x ?? 0) + px * arrow.x, (box?.y ?? 0) + px * arrow.y);
  }

  return (
    <div
      className="gps-plot"
      role="application"
      aria-label={`${label}. The arrows move it.`}
      tabIndex={0}
      onKeyDown={press}
      {...followPointer(point)}
    >
      <svg width={PLOT_WIDTH} height={PLOT_HEIGHT} aria-hidden>
        <path className="gps-scale" d={`M6 ${PLOT_HEIGHT - 10}v4h${SCALE_BAR_PX}v-4`} />
        <text x={SCALE_BAR_PX + 10} y={PLOT_HEIGHT - 5}>
          {describeMetres(SCALE_BAR_PX * plot.metresPerPx)}
        </text>
        <text x="5" y="13">
          N↑
        </text>
        <g transform={`translate(${PLOT_WIDTH / 2} ${PLOT_HEIGHT / 2})`}>
          {places.map(({ at, radiusM }, index) => {
            const { x, y } = pointOf(plot, at);
            return (
              <g key={index} className="gps-place" transform={`translate(${x} ${y})`}>
                <circle r={radiusM / plot.metresPerPx} />
                <path d="M-4 0h8M0-4v8" />
                <text x="7" y="-5">
                  {index + 1}
                </text>
              </g>
            );
          })}
          {box && <circle className="gps-box" cx={box.x} cy={box.y} r="5" />}
        </g>
      </svg>
    </div>
  );
}
