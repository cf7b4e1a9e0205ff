import '@wokwi/elements/dist/esm/buzzer-element';
import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from './drawing';

export function Sounder({ name, view: { toneHz } }: DrawingProps): ReactNode {
  return (
    <>
      {/* Its own sign of sound is dark blue, which the lid swallows. */}
      <wokwi-buzzer className={toneHz > 0 ? 'sounding' : ''} />
      <Caption name={name} isActive={toneHz > 0}>
        {toneHz > 0 ? `${toneHz} Hz` : 'silent'}
      </Caption>
    </>
  );
}
