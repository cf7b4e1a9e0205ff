import type { ReactNode } from 'react';
import { ColorLed } from '../shared/color-led';
import type { DrawingProps } from '../shared/drawing';

export function RgbLedDrawing(props: DrawingProps<'rgbLed'>): ReactNode {
  return <ColorLed {...props} legs="M16 48v16M23 48v22M29 48v16M36 48v16" />;
}
