import './editors.css';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { BUILT_IN_VALUES } from '../../../src-core/model/text/values';
import { edit } from '../../document/document-store';
import { AddValueMenu } from '../add-value-menu';
import { asText, type ControlProps } from '../field-props';
import { TextControl } from './plain-controls';

/** Only a field called `text` has it filled in. */
const WITH_FINAL = { final: "the final coordinates of the box's geocache", ...BUILT_IN_VALUES };
const [FEWEST_ROWS, MOST_ROWS] = [2, 8];

/** A text of several lines, with the values that it can hold on offer. */
export function ScreenTextControl(control: ControlProps<'text'>): ReactNode {
  const { shape, path } = control;
  const text = asText(control.value);
  const frame = useRef<HTMLDivElement>(null);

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
      <AddValueMenu
        values={path.at(-1) === 'text' ? WITH_FINAL : BUILT_IN_VALUES}
        isFull={text.length >= shape.maxLength}
        onAdd={insert}
      />
    </div>
  );
}
