import '../forms/table-list.css';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPath, isContainer } from '../../src-core/base/path';
import { objectionToCounterName, removeCounter, renameCounter } from '../../src-core/studio/editing/counters';
import { goToField } from '../app/navigation';
import { edit } from '../document/document-store';
import { FlagControl } from '../forms/controls/plain-controls';
import { childOf, childrenOf, type FieldProps, useDraft, useProblems } from '../forms/field-props';
import { ProblemNotes } from '../forms/problem-notes';
import { removeAndLead } from '../forms/remove-and-lead';
import { CommittedInput } from '../widgets/committed-input';
import { notify } from '../widgets/notice';
import { RemoveButton } from '../widgets/remove-button';
import { askForCounter } from './counter-dialog';
import { Slot } from './slot';

export function CounterTable(counters: FieldProps<'named'>): ReactNode {
  const { item } = counters.shape;
  const names = isContainer(counters.value) ? Object.keys(counters.value) : [];
  const columns = item.kind === 'group' ? Object.values(item.fields) : [];
  const add = (): void =>
    askForCounter(
      () => [],
      (name) => goToField([...counters.path, name]),
    );
  return (
    <>
      <table className="table-list counter-table" hidden={names.length === 0}>
        <thead>
          <tr>
            <th scope="col">Name</th>
            {columns.map(({ title, help }) => (
              <th key={title} scope="col">
                {title} <small>{help}</small>
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {names.map((name, index) => (
            // Keyed by place, so that a counter keeps the cursor while it is renamed.
            <Row key={index} name={name} counter={childOf(counters, name) as FieldProps} />
          ))}
        </tbody>
      </table>
      <div className="add-buttons">
        <button className="small" aria-label="Add Counter" onClick={add}>
          <Plus /> Counter
        </button>
      </div>
    </>
  );
}

function Row({ name, counter }: { name: string; counter: FieldProps }): ReactNode {
  const draft = useDraft();
  const problems = useProblems(counter.path, 'within');
  const cells = childrenOf(counter);
  const rename = (to: string): void => {
    const objection = objectionToCounterName(draft, to, name);
    if (objection) notify({ message: objection, isFailure: true, about: 'design' });
    else edit(renameCounter(draft, name, to));
  };
  return (
    <>
      <tr data-path={formatPath(counter.path)}>
        <td>
          <CommittedInput aria-label={`Name of ${name}`} value={name} onCommit={rename} />
        </td>
        {cells.map((cell) => (
          <td key={cell.shape.title}>
            {cell.shape.kind === 'flag' ? (
              <span data-path={formatPath(cell.path)}>
                <FlagControl
                  {...cell}
                  aria={{ 'aria-label': `${cell.shape.title} of ${name}`, 'aria-invalid': false }}
                />
              </span>
            ) : (
              <Slot {...cell} title={`${cell.shape.title} of ${name}`} />
            )}
          </td>
        ))}
        <td>
          <div className="item-actions">
            <RemoveButton name={name} onRemove={() => void removeAndLead(name, removeCounter(draft, name))} />
          </div>
        </td>
      </tr>
      {problems.length > 0 && (
        <tr>
          <td colSpan={cells.length + 2}>
            <ProblemNotes problems={problems} />
          </td>
        </tr>
      )}
    </>
  );
}
