import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';

export function PowerLatchDrawing({ name, view: { isOn = true } }: DrawingProps<'powerLatch'>): ReactNode {
  return (
    <>
      <svg width="46" height="46" aria-hidden>
        <rect width="46" height="46" rx="4" fill="#12603a" />
        <path
          d="M23 10v13M16 15a11 11 0 1 0 14 0"
          fill="none"
          stroke={isOn ? '#8be9c0' : '#0a2f1d'}
          strokeWidth="3"
          strokeLinecap="round"
        />
      </svg>
      <Caption name={name} isActive={!isOn}>
        {isOn ? 'holding' : 'power off'}
      </Caption>
    </>
  );
}
