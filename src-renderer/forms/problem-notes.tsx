import type { ReactNode } from 'react';
import { asOnForms, type Problem } from '../../src-core/model/schema/problem';

export function ProblemNotes({ problems }: { problems: Problem[] }): ReactNode {
  return problems.map(asOnForms).map(({ severity, message }, index) => (
    <p key={index} className={`problem-note ${severity}`}>
      {message}
    </p>
  ));
}
