import './bar.css';
import type { CSSProperties, ReactNode } from 'react';

/** A cell of a chart. Its table sets `--bar-color`, `--bar-height` and `--bar-label-width`. */
export function Bar({ share, label }: { share: number; label: ReactNode }): ReactNode {
  return (
    <td>
      <div className="chart-bar" style={{ '--share': share } as CSSProperties}>
        {label}
      </div>
    </td>
  );
}
