import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from 'react';
import {
  freePlace,
  keptOn,
  layoutOf,
  type LidLayout,
  movePart,
  type Place,
  placeOf,
  resizeLid,
} from '../../src-core/design/box/lid-places';
import { ringOf } from '../../src-core/design/box/ring';
import type { Design } from '../../src-core/design/schema/design';
import { lidSchema } from '../../src-core/design/schema/lid';
import { benchKeysOf } from '../../src-core/studio/bench/bench-keys';
import { edit, endGesture } from '../document/document-store';
import { CommittedInput } from '../widgets/committed-input';
import { notify } from '../widgets/notice';
import { DrawnPart } from './drawn-part';
import { type Drag, Movable } from './movable';
import { Plate } from './plate';

const GRID_MM = 5;
const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The bench while the owner moves its parts about, on the lid and off it. */
export function LidArranger({ design }: { design: Design }): ReactNode {
  const lid = layoutOf(design);
  const plate = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<string>();
  const keys = benchKeysOf(design).filter(({ board }) => board === 0);
  const offLid = Object.keys(design.parts).filter(
    (name) => name !== ringOf(design)?.name && !placeOf(lid, name),
  );

  const move = (name: string, place: Place | undefined, gesture?: string): void => {
    if (place || placeOf(lid, name)) edit([movePart(name, place && keptOn(lid, place))], gesture);
  };
  const drop = (name: string, centre: Drag, { shiftKey }: PointerEvent): void => {
    const { x, y, width, height } = (plate.current as HTMLElement).getBoundingClientRect();
    const [across, down] = [(centre.x - x) / width, (centre.y - y) / height];
    const snap = (mm: number): number => (shiftKey ? mm : Math.round(mm / GRID_MM) * GRID_MM);
    const isOnLid = [across, down].every((share) => share >= 0 && share <= 1);
    move(name, isOnLid ? { xMm: snap(across * lid.widthMm), yMm: snap(down * lid.heightMm) } : undefined);
  };
  const takeKey = (name: string, event: KeyboardEvent): void => {
    const place = placeOf(lid, name);
    const arrow = ARROWS[event.key];
    const stepMm = event.shiftKey ? 1 : GRID_MM;
    if (event.key === 'Enter' || event.key === ' ') move(name, place ? undefined : freePlace(lid));
    else if (event.key === 'Delete' || event.key === 'Backspace') move(name, undefined);
    else if (!arrow) return;
    else if (!place) move(name, freePlace(lid));
    else
      move(name, { xMm: place.xMm + arrow[0] * stepMm, yMm: place.yMm + arrow[1] * stepMm }, `move ${name}`);
    event.preventDefault();
  };
  const draw = (name: string): ReactNode => {
    const part = design.parts[name];
    return (
      <Movable
        key={name}
        label={`Move ${name}`}
        isChosen={name === chosen}
        onFocus={() => setChosen(name)}
        onBlur={endGesture}
        onDrop={(centre, event) => drop(name, centre, event)}
        onKeyDown={(event) => takeKey(name, event)}
      >
        {part && (
          <DrawnPart board={0} name={name} part={part} keys={keys.filter((key) => key.part === name)} />
        )}
      </Movable>
    );
  };

  return (
    <div className="lid arranger">
      <div className="lid-size">
        Lid <LidSide lid={lid} side="widthMm" label="Width of the lid" /> ×
        <LidSide lid={lid} side="heightMm" label="Height of the lid" /> mm
      </div>
      <Plate ref={plate} lid={lid} draw={draw} />
      <p role="status">{chosen && describePlace(chosen, placeOf(lid, chosen))}</p>
      <div className="arranger-tray" role="group" aria-label="Not on the lid">
        {offLid.map(draw)}
      </div>
    </div>
  );
}

const describePlace = (name: string, place: Place | undefined): string =>
  place
    ? `${name}: ${place.xMm} mm from the left, ${place.yMm} mm from the top`
    : `${name} is not on the lid`;

interface SideProps {
  lid: LidLayout;
  side: 'widthMm' | 'heightMm';
  label: string;
}

function LidSide({ lid, side, label }: SideProps): ReactNode {
  const range = lidSchema.shape[side].unwrap();
  const resize = (typed: string): void => {
    if (range.safeParse(Number(typed)).success) return edit(resizeLid(lid, side, Number(typed)));
    const message = `A side of the lid is a whole number of millimetres, from ${range.minValue} to ${range.maxValue}.`;
    notify({ message, isFailure: true, about: 'design' });
  };
  return (
    <CommittedInput aria-label={label} inputMode="numeric" value={String(lid[side])} onCommit={resize} />
  );
}
