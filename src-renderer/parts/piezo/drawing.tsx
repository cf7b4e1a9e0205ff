import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';
import { KeyButton } from '../shared/key-button';

export function PiezoDrawing({ name, view, keys: [key] }: DrawingProps<'piezo'>): ReactNode {
  const isKnocked = view.keys[0] ?? false;
  return (
    <>
      <KeyButton of={key} isOn={isKnocked}>
        <svg className={isKnocked ? 'sounding' : ''} width="64" height="64" aria-hidden>
          <circle cx="32" cy="30" r="28" fill="#c9a544" />
          <circle cx="32" cy="30" r="19" fill={isKnocked ? '#fff' : '#e4e1d6'} stroke="#0003" />
          <g fill="none" strokeWidth="2.5" strokeLinecap="round">
            <path d="M38 40q8 8 6 22" stroke="#e0483c" />
            <path d="M49 46q5 6 4 16" stroke="#15191a" />
          </g>
          <path d="M38 40h0M49 46h0" stroke="#9aa1a6" strokeWidth="6" strokeLinecap="round" />
        </svg>
      </KeyButton>
      <Caption name={name} isActive={isKnocked} shortcut={key?.shortcut}>
        knock
      </Caption>
    </>
  );
}
