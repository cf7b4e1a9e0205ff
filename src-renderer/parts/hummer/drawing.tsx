import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';

export function HummerDrawing({ name, view: { toneHz } }: DrawingProps<'hummer'>): ReactNode {
  const isOn = toneHz > 0;
  return (
    <>
      <svg className={isOn ? 'sounding' : ''} width="52" height="52" aria-hidden>
        <circle cx="26" cy="26" r="24" fill="#8d959b" />
        <circle cx="26" cy="26" r="21" fill="#15191a" />
        <g fill="none" stroke={isOn ? '#8be9c0' : '#3a4245'} strokeWidth="1.5">
          <circle cx="26" cy="26" r="17" />
          <circle cx="26" cy="26" r="12" />
        </g>
        <circle cx="26" cy="26" r="7" fill={isOn ? '#8be9c0' : '#596065'} />
      </svg>
      <Caption name={name} isActive={isOn}>
        {isOn ? `${toneHz} Hz` : 'silent'}
      </Caption>
    </>
  );
}
