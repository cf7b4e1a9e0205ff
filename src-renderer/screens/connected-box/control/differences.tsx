import type { ReactNode } from 'react';
import { quote } from '../../../../src-core/common/wording';
import { boxTagOf } from '../../../../src-core/design/ids';
import type { Design } from '../../../../src-core/design/schema';
import { differencesBetween } from '../../../../src-core/studio/connected-box/differences';
import { useComparison } from '../../../board/agreement';
import { useDocument } from '../../../document/document-store';

const MOST_ROWS = 12;

const VERDICTS = {
  same: ['Box and design agree', 'Change a timing, tone, brightness or angle, and the box follows at once.'],
  tunable: ['Some values differ', 'Send them to the box, or take them from it, in the top bar.'],
  needsUpload: ['The box needs an upload', 'Until then, it does not follow your changes.'],
};

export function Differences({ onBox }: { onBox: Design }): ReactNode {
  const design = useDocument((state) => state.compiled.design);
  const comparison = useComparison();
  if (!design || !comparison)
    return <p className="empty">Mend the errors to compare the design with the box.</p>;
  const [title, advice] = VERDICTS[comparison.kind];
  const isAnotherBox = boxTagOf(design) !== boxTagOf(onBox);
  const differences = isAnotherBox ? [] : differencesBetween(onBox, design);
  return (
    <section className="box-panel" aria-label="Box and design">
      <h2>{title}</h2>
      <p className="muted">
        {isAnotherBox
          ? `It holds another design, ${quote(onBox.name)}. An upload backs that up, and starts a new play log.`
          : advice}
      </p>
      {differences.length > 0 && (
        <table className="box-table">
          <thead>
            <tr>
              <th>What</th>
              <th>On the box</th>
              <th>In the design</th>
              <th>Takes</th>
            </tr>
          </thead>
          <tbody>
            {differences.slice(0, MOST_ROWS).map(({ path, place, onBox, inDesign, needsUpload }) => (
              <tr key={path.join()}>
                <th scope="row">{place}</th>
                <td>{onBox}</td>
                <td>{inDesign}</td>
                <td className={needsUpload ? 'fits warning' : 'fits'}>
                  {needsUpload ? 'An upload' : 'Tuning'}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {differences.length > MOST_ROWS && <p className="help">And {differences.length - MOST_ROWS} more.</p>}
    </section>
  );
}
