import type { ReactNode } from 'react';
import { noteAt, NOTES } from '../../../src-core/studio/cues/note-names';
import { edit } from '../../document/document-store';
import type { ControlProps } from '../field-props';

/** A pitch by its name, beside the same in hertz. */
export function NoteControl({ shape, value, path, aria }: ControlProps<'number'>): ReactNode {
  const notes = NOTES.filter(({ hz }) => hz >= shape.min && hz <= shape.max);
  const named = typeof value === 'number' ? noteAt(value) : undefined;
  const chosen = named && notes.includes(named) ? named.name : '';
  return (
    <select
      className="note-control"
      aria-label={`${aria['aria-label']}, by name`}
      value={chosen}
      onChange={({ target }) => edit([{ path, value: notes.find(({ name }) => name === target.value)?.hz }])}
    >
      {(chosen === '' || shape.isOptional) && <option value="">–</option>}
      {notes.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
