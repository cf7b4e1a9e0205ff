import type { ReactNode } from 'react';
import { choicesFor } from '../../../src-core/studio/editing/relevance';
import { edit } from '../../document/document-store';
import { append } from '../add-buttons';
import { asText, type ControlProps, itemsOf, useDraft } from '../field-props';
import { ChoiceControl } from './plain-controls';

/** The ends of each larger part under its name, and simple parts together under ''. */
function byPart(names: readonly string[]): [part: string, names: string[]][] {
  const partOf = (name: string): string => name.slice(0, Math.max(0, name.indexOf('.')));
  return [...new Set(names.map(partOf))].map((part) => [part, names.filter((name) => partOf(name) === part)]);
}

export function PartControl(control: ControlProps<'part'>): ReactNode {
  const { shape, path } = control;
  const names = choicesFor(shape, useDraft(), path);
  const options = [...Object.entries(shape.labels), ...names.map((name): [string, string] => [name, name])];
  return <ChoiceControl {...control} options={options} groups={byPart(names).filter(([part]) => part)} />;
}

/** Any number of the parts that play a role, such as the lamps of a step. */
export function PartsControl({ shape, value, path, aria }: ControlProps<'list'>): ReactNode {
  const draft = useDraft();
  const chosen = itemsOf(value).map(asText);
  const able = shape.item.kind === 'part' ? choicesFor(shape.item, draft, path) : [];
  const toggle = (name: string): void => {
    if (chosen.includes(name)) edit([{ path: [...path, chosen.indexOf(name)], value: undefined }]);
    else if (Array.isArray(value)) append({ path, value }, name);
    else edit([{ path, value: [name] }]);
  };
  return (
    <div className="chip-rows" role="group" aria-label={aria['aria-label']}>
      {byPart([...new Set([...able, ...chosen])]).map(([part, names]) => (
        <div key={part} className="chips">
          {part && <small>{part}</small>}
          {names.map((name) => (
            <label key={name} className={able.includes(name) ? '' : 'error'} title={name}>
              <input
                type="checkbox"
                aria-label={name}
                checked={chosen.includes(name)}
                onChange={() => toggle(name)}
              />
              {part ? (/\d+$/.exec(name)?.[0] ?? name) : name}
            </label>
          ))}
        </div>
      ))}
      {able.length === 0 && <span className="help">The box has none yet. Add one under Parts and pins.</span>}
    </div>
  );
}
