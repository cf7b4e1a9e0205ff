import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from './drawing';
import { KeyButton } from './key-button';

export function LooseLead({
  name,
  part,
  view,
  keys: [key],
}: DrawingProps & { part: { pin: string; color: string } }): ReactNode {
  const isIn = view.keys[0] ?? false;
  return (
    <>
      <KeyButton of={key} isOn={isIn}>
        <svg width="56" height="72" aria-hidden>
          <g className="moving" style={{ translate: isIn ? '0 18px' : '0 0' }}>
            <path d="M15 30v10M41 30v10" stroke="#d5d9dc" strokeWidth="2" />
            <path d="M15 22C15 0 41 0 41 22" fill="none" stroke={part.color} strokeWidth="4" />
            <path d="M11 19h8v14h-8zM37 19h8v14h-8z" fill="#15191a" stroke="#fff5" />
          </g>
          <rect x="2" y="52" width="52" height="18" rx="2" fill="#15191a" stroke="#fff3" />
        </svg>
      </KeyButton>
      <div className="jumper-pins">
        <span>{part.pin}</span>
        <span>{'otherPin' in part ? part.otherPin : 'GND'}</span>
      </div>
      <Caption name={name} isActive={isIn} shortcut={key?.shortcut}>
        {isIn ? 'in' : 'out'}
      </Caption>
    </>
  );
}
