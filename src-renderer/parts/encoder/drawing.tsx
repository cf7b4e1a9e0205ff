import type { ReactNode } from 'react';
import type { DrawingProps } from '../shared/drawing';
import { Knob } from '../shared/knob';

export function EncoderDrawing(props: DrawingProps<'encoder'>): ReactNode {
  const { positions } = props.part;
  const degEach = 360 / positions;
  const travel = { top: positions - 1, step: 1, startDeg: 0, degEach, marks: positions, degPerMark: degEach };
  return <Knob {...props} {...travel} goesRound color="#aab1b6" />;
}
