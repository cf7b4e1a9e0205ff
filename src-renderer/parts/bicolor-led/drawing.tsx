import type { ReactNode } from 'react';
import { ColorLed } from '../shared/color-led';
import type { DrawingProps } from '../shared/drawing';

export function BicolorLedDrawing(props: DrawingProps<'bicolorLed'>): ReactNode {
  return <ColorLed {...props} legs="M20 48v22M32 48v16" />;
}
