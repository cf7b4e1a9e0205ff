import '../shared/inputs.css';
import type { ReactNode } from 'react';
import { lowVoltsOf, MOST_TENTHS } from '../../../src-core/catalog/parts/battery/battery';
import { surroundingsOf } from '../../../src-core/design/supply/surroundings';
import { useBench } from '../../bench/bench-store';
import { Caption, type DrawingProps } from '../shared/drawing';
import { useDial } from '../shared/use-dial';

export function BatteryDrawing(props: DrawingProps<'battery'>): ReactNode {
  const { name, part } = props;
  const [tenths, turnTo] = useDial(props);
  const volts = `${(tenths / 10).toFixed(1)} V`;
  const design = useBench((state) => state.design);
  const lowVolts = design ? lowVoltsOf(part, surroundingsOf(design)) : 0;
  const isLow = tenths / 10 < lowVolts;
  // A quarter full where it becomes low, and full at 1.3 times that.
  const charge = Math.min(1, Math.max(0.05, 0.25 + 2.5 * (tenths / 10 / (lowVolts || 1) - 1)));
  return (
    <>
      <svg width="58" height="30" aria-hidden>
        <rect x="2" y="2" width="49" height="26" rx="4" fill="#15191a" stroke="#aab1b6" strokeWidth="2" />
        <rect x="52" y="10" width="4" height="10" rx="1" fill="#aab1b6" />
        <rect x="6" y="6" width={41 * charge} height="18" rx="1.5" fill={isLow ? '#ff6b5e' : '#52c793'} />
      </svg>
      <input
        className="part-slider"
        type="range"
        aria-label={name}
        aria-valuetext={volts}
        max={MOST_TENTHS}
        value={tenths}
        onChange={({ target }) => turnTo(target.valueAsNumber)}
      />
      <Caption name={name} isActive={isLow}>
        {isLow ? `${volts}, low` : volts}
      </Caption>
    </>
  );
}
