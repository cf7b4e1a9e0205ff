import { ArrowLeftRight, Check, Circle, CircleDot, Minus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { ringOf } from '../../../../src-core/design/box/ring';
import type { Check as WiringCheck } from '../../../../src-core/studio/wiring-test/checks';
import { type Report, reportOn } from '../../../../src-core/studio/wiring-test/report';
import type { Answer, Walk } from '../../../../src-core/studio/wiring-test/walk';
import { edit, useDocument } from '../../../document/document-store';

interface Props {
  made: Walk;
  /** Of the board that was tested. */
  number: number;
  /** Absent while no box is connected. */
  actions?: { canStart: boolean; testAll: () => void; testRest: () => void };
}

export function Results({ made, number, actions }: Props): ReactNode {
  const design = useDocument(({ compiled }) => compiled.design);
  const report = useMemo(() => design && reportOn(made, design), [made, design]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  if (!design || !report)
    return <p className="empty">The results are shown once the errors below are mended.</p>;
  const { verdict, walk, untested, findings, notes } = report;
  const isPartlyTested = untested > 0 && untested < walk.checks.length;
  return (
    <>
      <section className="box-panel findings" aria-label="Findings">
        {ringOf(design) && <small>Board {number}</small>}
        <h2 ref={heading} tabIndex={-1}>
          {verdict}
        </h2>
        {isPartlyTested && (
          <p className="muted">
            {untested} of {walk.checks.length} checks {untested === 1 ? 'is' : 'are'} still to be made.
          </p>
        )}
        {findings.map((finding) => (
          <FindingRow key={finding.message} {...finding} />
        ))}
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {actions && (
          <div className="box-row">
            {isPartlyTested && (
              <button disabled={!actions.canStart} onClick={actions.testRest}>
                Test the rest
              </button>
            )}
            <button disabled={!actions.canStart} onClick={actions.testAll}>
              Test again
            </button>
            {!actions.canStart && <span className="warning">Upload the design first.</span>}
          </div>
        )}
      </section>
      <CheckList walk={walk} />
    </>
  );
}

function FindingRow({ message, swap, isMended }: Report['findings'][number]): ReactNode {
  return (
    <div className="box-row finding">
      {isMended ? <Check className="mended" /> : <TriangleAlert className="warning" />}
      <p className="grows">{message}</p>
      {swap && (
        // Not `disabled`, which would drop the keyboard's place.
        <button
          className={isMended ? 'quiet' : 'primary'}
          aria-disabled={isMended}
          onClick={() => edit(swap)}
        >
          {!isMended && <ArrowLeftRight />} {isMended ? 'Swapped in the design' : 'Swap in the design'}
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
  untested: Circle,
};

const markOf = ({ saw }: Answer): keyof typeof MARKS =>
  saw === 'it' ? 'works' : saw === 'skipped' ? 'skipped' : 'faulty';

export function CheckList({ walk: { checks, answers }, now }: { walk: Walk; now?: WiringCheck }): ReactNode {
  return (
    <ol className="check-list" aria-label="Checks">
      {checks.map((check, index) => {
        const given = answers[index];
        const mark = given ? markOf(given) : check === now ? 'now' : 'untested';
        const Icon = MARKS[mark];
        return (
          <li key={`${check.role}/${check.label}`} className={mark}>
            <Icon role="img" aria-label={mark} /> {check.label}
          </li>
        );
      })}
    </ol>
  );
}
