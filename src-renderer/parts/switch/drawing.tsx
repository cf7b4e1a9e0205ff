import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';
import { KeyButton } from '../shared/key-button';

export function SwitchDrawing({ name, part, view, keys: [key] }: DrawingProps<'switch'>): ReactNode {
  const isOn = view.keys[0] ?? false;
  return (
    <>
      <KeyButton of={key} isOn={isOn}>
        <svg width="40" height="60" aria-hidden>
          <rect x="4" y="2" width="32" height="56" rx="5" fill="#aab1b6" />
          <rect x="11" y="8" width="18" height="44" rx="3" fill="#15191a" />
          <g className="moving" style={{ translate: isOn ? '0 0' : '0 22px' }}>
            <rect x="10" y="8" width="20" height="22" rx="3" fill={part.color} stroke="#fff8" />
            <path d="M14 15h12M14 19h12M14 23h12" stroke="#0006" />
          </g>
        </svg>
      </KeyButton>
      <Caption name={name} isActive={isOn} shortcut={key?.shortcut}>
        {isOn ? 'on' : 'off'}
      </Caption>
    </>
  );
}
