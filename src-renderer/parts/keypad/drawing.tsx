import './keypad.css';
import type { CSSProperties, ReactNode } from 'react';
import { labelsOf } from '../../../src-core/catalog/parts/keypad/keypad';
import { Caption, type DrawingProps } from '../shared/drawing';
import { KeyButton } from '../shared/key-button';

export function KeypadDrawing({ name, part, view, keys }: DrawingProps<'keypad'>): ReactNode {
  return (
    <>
      <div className="keypad" style={{ '--columns': part.columnPins.length } as CSSProperties}>
        {labelsOf(part).map((label, index) => (
          <KeyButton key={label} of={keys[index]} isOn={view.keys[index] ?? false}>
            <span className={/\d/.test(label) ? 'digit' : ''}>{label}</span>
          </KeyButton>
        ))}
      </div>
      <Caption name={name} isActive={false} />
    </>
  );
}
