import './plate.css';
import type { CSSProperties, ReactNode, Ref } from 'react';
import type { LidLayout } from '../../src-core/design/box/lid-places';

interface Props {
  lid: LidLayout;
  draw: (name: string) => ReactNode;
  ref?: Ref<HTMLDivElement>;
}

/** The lid to scale, with each part's centre at its place. */
export function Plate({ lid: { widthMm, heightMm, places }, draw, ref }: Props): ReactNode {
  return (
    <div
      ref={ref}
      className="plate"
      role="group"
      aria-label="Lid"
      style={{ '--width-mm': widthMm, '--height-mm': heightMm } as CSSProperties}
    >
      {Object.entries(places).map(([name, { xMm, yMm }]) => (
        <div
          key={name}
          className="plate-place"
          style={{ left: `${(100 * xMm) / widthMm}%`, top: `${(100 * yMm) / heightMm}%` }}
        >
          {draw(name)}
        </div>
      ))}
    </div>
  );
}
