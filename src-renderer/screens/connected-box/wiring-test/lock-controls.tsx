import { Lock, LockOpen, Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { valueAt } from '../../../../src-core/base/path';
import type { Design } from '../../../../src-core/design/schema/design';
import type { Check } from '../../../../src-core/studio/wiring-test/checks';
import { edit, useDocument } from '../../../document/document-store';
import { IconButton } from '../../../widgets/icon-button';
import { workPart } from './probing';

const MOST_DEGREES = 180;
const ANGLES = [
  { field: 'lockedDeg', word: 'locked', icon: Lock },
  { field: 'openDeg', word: 'open', icon: LockOpen },
];

export function LockControls({ design, check }: { design: Design; check: Check }): ReactNode {
  const lockedDeg = valueAt(design, ['parts', check.end.part, 'lockedDeg']);
  if (typeof lockedDeg === 'number') return <ServoJog check={check} startDeg={lockedDeg} />;
  return (
    <div className="box-row">
      <button onClick={() => workPart(check.probe)}>
        <LockOpen /> Open it
      </button>
      <span className="help">A warm coil may wait two seconds, and pull more briefly.</span>
    </div>
  );
}

function ServoJog({ check: { end }, startDeg }: { check: Check; startDeg: number }): ReactNode {
  const [degrees, setDegrees] = useState(startDeg);
  const design = useDocument((state) => state.compiled.design);
  const turnTo = (wanted: number): void => {
    const next = Math.min(MOST_DEGREES, Math.max(0, wanted));
    setDegrees(next);
    workPart({ role: 'lock', name: end.name, degrees: next });
  };
  return (
    <div className="servo-jog">
      <div className="box-row">
        <IconButton label="One degree less" icon={Minus} onPress={() => turnTo(degrees - 1)} />
        <input
          className="grows"
          type="range"
          aria-label="Angle"
          aria-valuetext={`${degrees}°`}
          max={MOST_DEGREES}
          value={degrees}
          onChange={({ target }) => turnTo(target.valueAsNumber)}
        />
        <IconButton label="One degree more" icon={Plus} onPress={() => turnTo(degrees + 1)} />
        <strong>{degrees}°</strong>
      </div>
      {ANGLES.map(({ field, word, icon: Icon }) => {
        const path = ['parts', end.part, field];
        return (
          <div key={field} className="box-row">
            <button onClick={() => edit([{ path, value: degrees }])}>
              <Icon /> Use as the {word} angle
            </button>
            {design && <span className="muted">Now {Number(valueAt(design, path))}°</span>}
          </div>
        );
      })}
    </div>
  );
}
