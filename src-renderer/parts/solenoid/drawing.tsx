import type { ReactNode } from 'react';
import { type DrawingProps, LockCaption } from '../shared/drawing';

export function SolenoidDrawing({ name, view }: DrawingProps<'solenoid'>): ReactNode {
  const isOpen = view.lock?.isOpen ?? false;
  return (
    <>
      <svg width="88" height="56" viewBox="0 0 88 56" aria-hidden>
        <path
          d="M56 20h22l8 16H56z"
          fill="#d5d9dc"
          style={{ translate: isOpen ? '-20px' : '0', transition: 'translate 60ms' }}
        />
        <rect x="4" y="10" width="58" height="36" rx="3" fill="#8d959b" />
        <rect x="12" y="15" width="42" height="26" rx="2" fill={isOpen ? '#f0a24a' : '#b56a2b'} />
        <path d="M19 15v26M26 15v26M33 15v26M40 15v26M47 15v26" stroke="#0004" />
      </svg>
      <LockCaption name={name} isOpen={isOpen} />
    </>
  );
}
