import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';

export function RelayDrawing({ name, view }: DrawingProps<'relay'>): ReactNode {
  const isOn = (view.lamps[0]?.level ?? 0) > 0;
  return (
    <>
      <svg width="64" height="46" aria-hidden>
        <rect width="64" height="46" rx="4" fill="#8f2a24" />
        <rect x="16" y="5" width="43" height="36" rx="2" fill="#2f6fc4" />
        <circle cx="8" cy="23" r="3.5" fill={isOn ? '#8be9c0' : '#3a1715'} />
        <g fill="none" stroke="#fff" strokeLinecap="round">
          <path d={`M20 28h7L47 ${isOn ? 28 : 16}M48 28h7`} strokeWidth="2" />
          <path d="M27 28h0M48 28h0" strokeWidth="5" />
        </g>
      </svg>
      <Caption name={name} isActive={isOn}>
        {isOn ? 'on' : 'off'}
      </Caption>
    </>
  );
}
