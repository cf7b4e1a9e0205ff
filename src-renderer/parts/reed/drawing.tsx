import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';
import { KeyButton } from '../shared/key-button';

export function ReedDrawing({ name, view, keys: [key] }: DrawingProps<'reed'>): ReactNode {
  const isNear = view.keys[0] ?? false;
  return (
    <>
      <KeyButton of={key} isOn={isNear}>
        <svg width="64" height="52" aria-hidden>
          <g className="moving" style={{ translate: isNear ? '0 17px' : '0 0' }} opacity={isNear ? 1 : 0.55}>
            <path d="M16 2h16v13H16z" fill="#e0483c" />
            <path d="M32 2h16v13H32z" fill="#4b86e0" />
          </g>
          <rect x="10" y="36" width="44" height="14" rx="7" fill="#8be9c030" stroke="#b9e6d3" />
          <path d={`M0 44h36M64 44H50L28 ${isNear ? 43 : 39}`} fill="none" stroke="#d5d9dc" strokeWidth="2" />
        </svg>
      </KeyButton>
      <Caption name={name} isActive={isNear} shortcut={key?.shortcut}>
        {isNear ? 'near' : 'away'}
      </Caption>
    </>
  );
}
