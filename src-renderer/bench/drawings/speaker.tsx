import '@wokwi/elements/dist/esm/buzzer-element';
import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from './drawing';

export function SpeakerDrawing({ name, view: { toneHz } }: DrawingProps<'speaker'>): ReactNode {
  return (
    <>
      <wokwi-buzzer hasSignal={toneHz > 0} />
      <Caption name={name} isActive={toneHz > 0}>
        {toneHz > 0 ? `${toneHz} Hz` : 'silent'}
      </Caption>
    </>
  );
}
