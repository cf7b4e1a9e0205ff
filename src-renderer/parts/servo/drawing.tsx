import '@wokwi/elements/dist/esm/servo-element';
import type { ReactNode } from 'react';
import { type DrawingProps, LockCaption } from '../shared/drawing';
import { BoltLid } from './bolt-lid';

export function ServoDrawing({ board, name, part, view }: DrawingProps<'servo'>): ReactNode {
  const angle = view.lock?.angleDeg ?? part.lockedDeg;
  // From the design as it is now: the model knows only the angles that the box started with, before any tuning.
  const isOpen = Math.abs(angle - part.openDeg) < Math.abs(angle - part.lockedDeg);
  return (
    <>
      <wokwi-servo angle={angle} hornColor="#f2f2ee" />
      <LockCaption name={name} isOpen={isOpen} />
      {view.lock?.lid && <BoltLid bolt={{ board, name }} state={view.lock.lid} isBoltBack={isOpen} />}
    </>
  );
}
