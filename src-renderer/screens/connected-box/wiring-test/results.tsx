import { ArrowLeftRight, Check, Circle, CircleDot, Minus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { valueAt } from '../../../../src-core/design/path';
import { type Finding, findingsOf } from '../../../../src-core/studio/wiring-test/findings';
import type { Answer, Walk } from '../../../../src-core/studio/wiring-test/walk';
import { edit, useDocument } from '../../../document/document-store';

export function Findings({ walk, onRestart }: { walk: Walk; onRestart?: () => void }): ReactNode {
  const findings = findingsOf(walk);
  const skipped = walk.answers.filter(({ saw }) => saw === 'skipped').length;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const allWell = skipped > 0 ? 'No fault was found' : 'Everything is wired as designed';
  return (
    <section className="box-panel findings" aria-label="Findings">
      <h2 ref={heading} tabIndex={-1}>
        {findings.length > 0 ? 'The wiring needs a look' : allWell}
      </h2>
      {skipped > 0 && (
        <p className="muted">
          You skipped {skipped} of {walk.checks.length} checks.
        </p>
      )}
      {findings.map((finding) => (
        <FindingRow key={finding.message} {...finding} />
      ))}
      <div className="box-row">
        <button disabled={!onRestart} onClick={onRestart}>
          Test again
        </button>
        {!onRestart && <span className="warning">Upload the design first.</span>}
      </div>
    </section>
  );
}

function FindingRow({ message, swap }: Finding): ReactNode {
  const draft = useDocument((state) => state.compiled.draft);
  const isSwapped = swap?.every(
    (change) => 'value' in change && valueAt(draft, change.path) === change.value,
  );
  return (
    <div className="box-row finding">
      {isSwapped ? <Check className="mended" /> : <TriangleAlert className="warning" />}
      <p className="grows">{message}</p>
      {swap && (
        // Not `disabled`, which would drop the keyboard's place.
        <button
          className={isSwapped ? 'quiet' : 'primary'}
          aria-disabled={isSwapped}
          onClick={() => edit(swap)}
        >
          {!isSwapped && <ArrowLeftRight />} {isSwapped ? 'Swapped in the design' : 'Swap in the design'}
        </button>
      )}
    </div>
  );
}

const MARKS = {
  works: Check,
  faulty: TriangleAlert,
  skipped: Minus,
  now: CircleDot,
  later: Circle,
};

const markOf = ({ saw }: Answer): keyof typeof MARKS =>
  saw === 'it' ? 'works' : saw === 'skipped' ? 'skipped' : 'faulty';

export function CheckList({ walk: { checks, answers } }: { walk: Walk }): ReactNode {
  return (
    <ol className="check-list" aria-label="Checks">
      {checks.map(({ label, role }, index) => {
        const given = answers[index];
        const mark = given ? markOf(given) : index === answers.length ? 'now' : 'later';
        const Icon = MARKS[mark];
        return (
          <li key={`${role}/${label}`} className={mark}>
            <Icon role="img" aria-label={mark} /> {label}
          </li>
        );
      })}
    </ol>
  );
}
