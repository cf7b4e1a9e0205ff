import { type ReactNode, use } from 'react';
import type { LidState } from '../../../src-core/model/signals/lid';
import type { KeyPlace } from '../../../src-core/studio/bench/bench-keys';
import { moveLid } from '../../bench/bench-store';
import { RealViews } from '../../bench/real-views';

const LOOKS: Record<LidState, { words: string; degrees: number; action: string }> = {
  shut: { words: 'lid shut', degrees: 0, action: 'Lift' },
  up: { words: 'lid up', degrees: -40, action: 'Shut' },
  jammed: { words: 'lid jams on the bolt', degrees: -14, action: 'Lift' },
};

interface Props {
  bolt: KeyPlace;
  state: LidState;
  isBoltBack: boolean;
}

/** The lid that a bolt holds, from the side. A click lifts or shuts it. */
export function BoltLid({ bolt, state, isBoltBack }: Props): ReactNode {
  const isReal = use(RealViews) !== undefined;
  const { words, degrees, action } = LOOKS[state];
  const label = `${action} the lid of ${bolt.name}`;
  return (
    <button
      className="part-key bolt-lid"
      aria-label={`${words}: ${label}`}
      title={label}
      aria-disabled={isReal || (state === 'shut' && !isBoltBack)}
      onClick={() => isReal || moveLid(bolt, state !== 'up')}
    >
      <svg width="56" height="44" aria-hidden>
        <path d="M5 30v12h40V30" fill="none" stroke="#aab1b6" strokeWidth="3" />
        <rect x={isBoltBack ? 47 : 37} y="21" width="9" height="4" fill="#f0a24a" />
        <path
          d="M4 28h42"
          stroke={state === 'jammed' ? '#e0483c' : '#f2f2ee'}
          strokeWidth="3"
          style={{ rotate: `${degrees}deg`, transformOrigin: '4px 28px', transition: 'rotate 120ms' }}
        />
      </svg>
      <span className={state === 'shut' ? 'part-state' : 'part-state active'}>{words}</span>
    </button>
  );
}
