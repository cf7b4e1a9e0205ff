import type { ReactNode } from 'react';
import { namesIn } from '../../../src-core/studio/draft';
import { edit } from '../../document/document-store';
import { append } from '../add-buttons';
import { asText, type ControlProps, itemsOf, useDraft } from '../field-props';
import { ChoiceControl } from './plain-controls';

export function PartControl(control: ControlProps<'part'>): ReactNode {
  const { role, labels } = control.shape;
  const names = namesIn(useDraft(), role).map((name): [string, string] => [name, name]);
  return <ChoiceControl {...control} options={[...Object.entries(labels), ...names]} />;
}

/** Any number of the parts that play a role, such as the lamps of a step. */
export function PartsControl({ shape, value, path, aria }: ControlProps<'list'>): ReactNode {
  const draft = useDraft();
  const chosen = itemsOf(value).map(asText);
  const able = shape.item.kind === 'part' ? namesIn(draft, shape.item.role) : [];
  const toggle = (name: string): void => {
    if (chosen.includes(name)) edit([{ path: [...path, chosen.indexOf(name)], value: undefined }]);
    else if (Array.isArray(value)) append({ path, value }, name);
    else edit([{ path, value: [name] }]);
  };
  return (
    <div className="chips" role="group" aria-label={aria['aria-label']}>
      {[...new Set([...able, ...chosen])].map((name) => (
        <label key={name} className={able.includes(name) ? '' : 'error'}>
          <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
          {name}
        </label>
      ))}
      {able.length === 0 && <span className="help">The box has none yet. Add one under Parts and pins.</span>}
    </div>
  );
}
