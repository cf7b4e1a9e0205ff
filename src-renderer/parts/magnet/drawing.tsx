import type { ReactNode } from 'react';
import { type DrawingProps, LockCaption } from '../shared/drawing';

export function MagnetDrawing({ name, view }: DrawingProps<'magnet'>): ReactNode {
  const isOpen = view.lock?.isOpen ?? false;
  return (
    <>
      <svg width="64" height="56" aria-hidden>
        <g className="moving" style={{ translate: isOpen ? '0 0' : '0 14px' }}>
          <rect x="4" y="2" width="56" height="9" rx="2" fill="#d5d9dc" />
        </g>
        <rect x="8" y="26" width="48" height="28" rx="3" fill="#8d959b" />
        <rect x="14" y="32" width="36" height="16" rx="2" fill={isOpen ? '#7d4a1f' : '#f0a24a'} />
        <path d="M20 32v16M26 32v16M32 32v16M38 32v16M44 32v16" stroke="#0004" />
      </svg>
      <LockCaption name={name} isOpen={isOpen} />
    </>
  );
}
