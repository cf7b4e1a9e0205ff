import type { ReactNode } from 'react';
import type { DrawingProps } from '../shared/drawing';
import { Knob } from '../shared/knob';

const TRAVEL = { top: 1000, step: 10, startDeg: -135, degEach: 0.27, marks: 11, degPerMark: 27 };

export function PotentiometerDrawing(props: DrawingProps<'potentiometer'>): ReactNode {
  return <Knob {...props} {...TRAVEL} color="#2f6fc4" />;
}
