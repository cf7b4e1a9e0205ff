import { type ReactNode, useId } from 'react';
import { typeIn } from '../../../src-core/design/schema/draft';
import { LOCK_KINDS, swapLock } from '../../../src-core/studio/editing/swap-lock';
import { edit } from '../../document/document-store';
import { useDraft } from '../../forms/field-props';

/** Nothing for a part that is no lock. */
export function LockKind({ name }: { name: string }): ReactNode {
  const draft = useDraft();
  const helpId = useId();
  const type = typeIn(draft, name);
  if (!Object.hasOwn(LOCK_KINDS, type)) return null;
  return (
    <div className="field">
      <span className="field-title">Kind of lock</span>
      <select
        aria-label="Kind of lock"
        aria-describedby={helpId}
        value={type}
        onChange={({ target }) => edit(swapLock(draft, name, target.value))}
      >
        {Object.entries(LOCK_KINDS).map(([value, { title }]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
      <p className="field-notes help" id={helpId}>
        Another kind keeps the name and the wiring, and brings its own safe times.
      </p>
    </div>
  );
}
