import './editors.css';
import { Braces } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { NAME } from '../../../src-core/model/schema/fields';
import { type ValueChoice, valueChoicesAt } from '../../../src-core/studio/editing/relevance';
import { edit } from '../../document/document-store';
import { valueSections } from '../../rules/choices';
import { type Options, Picker } from '../../rules/picker';
import { asText, type ControlProps, useDraft } from '../field-props';
import { TextControl } from './plain-controls';

/** Only a field called `text` has it filled in. */
const FINAL: ValueChoice = {
  name: 'final',
  kind: 'builtIn',
  about: "the final coordinates of the box's geocache",
};

/** A text, with a menu of the values that it can hold. */
export function TextWithValues(control: ControlProps<'text' | 'morse'> & { rows?: number }): ReactNode {
  const { shape, path } = control;
  const text = asText(control.value);
  const draft = useDraft();
  const frame = useRef<HTMLDivElement>(null);

  function insert(name: string): void {
    const input = frame.current?.querySelector<HTMLInputElement | HTMLTextAreaElement>('input, textarea');
    if (!input) return;
    const before = `${text.slice(0, input.selectionStart ?? undefined)}{${name}}`;
    flushSync(() => edit([{ path, value: before + text.slice(input.selectionEnd ?? text.length) }]));
    input.setSelectionRange(before.length, before.length);
  }

  function sections(): Options[] {
    // Braces cannot hold the name of one end of a part.
    const values = valueChoicesAt(draft, path).filter(({ name }) => NAME.test(name));
    return valueSections([...(path.at(-1) === 'text' ? [FINAL] : []), ...values], (name) => ({
      label: `{${name}}`,
      pick: () => insert(name),
    }));
  }

  return (
    <div className="text-with-values" ref={frame}>
      <TextControl {...control} />
      <Picker
        className="small"
        label="Insert a value"
        isDisabled={text.length >= shape.maxLength}
        sections={sections}
      >
        <Braces /> Insert a value
      </Picker>
    </div>
  );
}
