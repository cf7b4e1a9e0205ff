import type { ReactNode } from 'react';
import type { Design } from '../../../../src-core/design/schema/design';
import { boxTagOf, stageTagsOf } from '../../../../src-core/design/schema/ids';
import type { PlayLog } from '../../../../src-core/run/link/play-log';
import { type LossChart as Chart, lossChartOf } from '../../../../src-core/studio/connected-box/loss-chart';
import { goToField } from '../../../app/navigation';
import { useDocument } from '../../../document/document-store';
import { Bar } from '../../../widgets/bar';

export function LossChart({ log, onBox }: { log: PlayLog; onBox: Design | undefined }): ReactNode {
  const chart = lossChartOf(log, onBox);
  const { stages, total, unplaced, worst } = chart;
  if (total === 0) return <p className="empty">Nobody has lost yet.</p>;
  const longest = Math.max(...stages.flatMap(({ rows }) => rows.map(({ count }) => count)), 1);
  return (
    <section className="box-panel" aria-label="Losses">
      <h2>Where finders lose</h2>
      {worst && onBox && <Verdict worst={worst} total={total} onBox={onBox} />}
      {stages.map(({ title, stage, rows }) => (
        <table key={stage} className="loss-chart">
          <caption>{title}</caption>
          <tbody>
            {rows.map(({ label, level, count }) => (
              <tr
                key={level}
                className={worst?.stage === stage && worst.level === level ? 'worst' : undefined}
              >
                <th scope="row">{label}</th>
                <Bar share={count / longest} label={count} />
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      {unplaced > 0 && (
        <p className="help">
          Losses with no known place: {unplaced}. Their stage is not in a design on the box, or the log was
          full.
        </p>
      )}
    </section>
  );
}

interface VerdictProps {
  worst: NonNullable<Chart['worst']>;
  total: number;
  onBox: Design;
}

function Verdict({ worst: { label, stage, level, count }, total, onBox }: VerdictProps): ReactNode {
  const draft = useDocument((state) => state.compiled.draft);
  // The stage may have moved since the upload.
  const isSameBox = boxTagOf(draft) === boxTagOf(onBox);
  const index = isSameBox ? stageTagsOf(draft).indexOf(stageTagsOf(onBox)[stage] ?? -1) : -1;
  return (
    <div className="box-row">
      <p className="grows">
        The hardest place is{' '}
        <strong>
          stage {stage + 1}, {label.toLowerCase()}
        </strong>
        , with {count} of {total} {total === 1 ? 'loss' : 'losses'}.
      </p>
      {index >= 0 && <button onClick={() => goToField(['stages', index, 'levels', level])}>Change it</button>}
    </div>
  );
}
