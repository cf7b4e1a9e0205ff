import type { ComponentType, ReactNode } from 'react';
import type { Part } from '../../src-core/parts/kinds';
import type { PartView } from '../../src-core/simulator/part-model';
import { useBench } from './bench-store';
import { ButtonDrawing } from './drawings/button';
import type { DrawingProps } from './drawings/drawing';
import { LedDrawing } from './drawings/led';
import { ServoDrawing } from './drawings/servo';
import { SolenoidDrawing } from './drawings/solenoid';
import { SpeakerDrawing } from './drawings/speaker';

/** A new type of part does not compile until it has a drawing here. */
const DRAWINGS: { [Type in Part['type']]: ComponentType<DrawingProps<Type>> } = {
  button: ButtonDrawing,
  led: LedDrawing,
  speaker: SpeakerDrawing,
  servo: ServoDrawing,
  solenoid: SolenoidDrawing,
};

const AT_REST: PartView = { keys: [], lamps: [], toneHz: 0 };

export function DrawnPart({
  name,
  part,
  shortcut,
}: {
  name: string;
  part: Part;
  shortcut?: string;
}): ReactNode {
  const view = useBench((state) => state.frame?.parts[name]) ?? AT_REST;
  const Drawing = DRAWINGS[part.type] as ComponentType<DrawingProps<Part['type']>>;
  return (
    <figure className="part" data-part={name}>
      <Drawing name={name} part={part} view={view} shortcut={shortcut} />
    </figure>
  );
}
