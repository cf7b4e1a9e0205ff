import type { ReactNode } from 'react';
import type { Level } from '../../../src-core/catalog/puzzles/memory/schema';

const WIDTH = 180;
const PLOT_HEIGHT = 30;
const LENGTH_FLOOR = 58;
const PACE_FLOOR = 124;
/** With more, only the first and the last have room for their numbers. */
const MOST_LABELLED = 7;

/** How long and how fast each level is. */
export function LevelsChart({ levels }: { levels: Level[] }): ReactNode {
  const lengths = levels.map(({ length }) => length);
  const paces = levels.map(({ showMs, gapMs }) => Math.round(60_000 / (showMs + gapMs)));
  const column = WIDTH / levels.length;
  const barWidth = Math.min(24, 0.7 * column);
  const xOf = (index: number): number => (index + 0.5) * column;
  const topsOf = (values: number[], floor: number): number[] =>
    values.map((value) => floor - (PLOT_HEIGHT * value) / Math.max(...values));
  const [barTops, dots] = [topsOf(lengths, LENGTH_FLOOR), topsOf(paces, PACE_FLOOR)];
  const label = (index: number, value: number, y: number): ReactNode =>
    (levels.length <= MOST_LABELLED || index === 0 || index === levels.length - 1) && (
      <text key={index} x={xOf(index)} y={y} textAnchor="middle">
        {value}
      </text>
    );
  return (
    <svg
      className="levels-chart"
      viewBox={`0 0 ${WIDTH} 138`}
      role="img"
      aria-label={`Lengths: ${lengths.join(', ')}. Signals a minute: ${paces.join(', ')}.`}
    >
      <text className="title" y={10}>
        Length
      </text>
      {barTops.map((top, index) => (
        <rect
          key={index}
          x={xOf(index) - barWidth / 2}
          y={top}
          width={barWidth}
          height={LENGTH_FLOOR - top}
          rx={2}
        />
      ))}
      {barTops.map((top, index) => label(index, lengths[index] ?? 0, top - 3))}

      <text className="title" y={75}>
        Pace, in signals a minute
      </text>
      <polyline points={dots.map((y, index) => `${xOf(index)},${y}`).join(' ')} />
      {dots.map((y, index) => (
        <circle key={index} cx={xOf(index)} cy={y} r={Math.min(3, column / 3)} />
      ))}
      {dots.map((y, index) => label(index, paces[index] ?? 0, y - 6))}
      <path d={`M0 ${LENGTH_FLOOR}h${WIDTH}M0 ${PACE_FLOOR}h${WIDTH}`} />
      {levels.map((_, index) => label(index, index + 1, PACE_FLOOR + 12))}
    </svg>
  );
}
