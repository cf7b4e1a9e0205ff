import './editors.css';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { NAME } from '../../../src-core/model/schema/fields';
import { type ValueChoice, valueChoicesAt } from '../../../src-core/studio/editing/relevance';
import { edit } from '../../document/document-store';
import { AddValueMenu } from '../add-value-menu';
import { asText, type ControlProps, useDraft } from '../field-props';
import { TextControl } from './plain-controls';

/** Only a field called `text` has it filled in. */
const FINAL: ValueChoice = {
  name: 'final',
  kind: 'builtIn',
  about: "the final coordinates of the box's geocache",
};
const [FEWEST_ROWS, MOST_ROWS] = [2, 8];

/** A text of several lines, with the values that it can hold on offer. */
export function ScreenTextControl(control: ControlProps<'text'>): ReactNode {
  const { shape, path } = control;
  const text = asText(control.value);
  const frame = useRef<HTMLDivElement>(null);

  const draft = useDraft();
  // Braces cannot hold the name of one end of a part.
  const values = (): ValueChoice[] => [
    ...(path.at(-1) === 'text' ? [FINAL] : []),
    ...valueChoicesAt(draft, path).filter(({ name }) => NAME.test(name)),
  ];

  function insert(name: string): void {
    const area = frame.current?.querySelector('textarea');
    if (!area) return;
    const before = `${text.slice(0, area.selectionStart)}{${name}}`;
    flushSync(() => edit([{ path, value: before + text.slice(area.selectionEnd) }]));
    area.setSelectionRange(before.length, before.length);
  }

  return (
    <div className="screen-text-control" ref={frame}>
      <TextControl {...control} rows={Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, text.split('\n').length))} />
      <AddValueMenu values={values} isFull={text.length >= shape.maxLength} onAdd={insert} />
    </div>
  );
}
