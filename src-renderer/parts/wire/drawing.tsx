import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from '../shared/drawing';
import { KeyButton } from '../shared/key-button';

const WHOLE = 'M24 10C10 36 38 60 24 86';
const CUT = 'M24 10C20 20 18 30 10 38M24 86C28 76 30 66 38 58';
const BARE_ENDS = 'M10 38l-6 4M10 38l-5 6M10 38l-3 7M38 58l6-4M38 58l5-6M38 58l3-7';

export function WireDrawing({ name, part, view, keys: [key] }: DrawingProps<'wire'>): ReactNode {
  const isWhole = view.keys[0] ?? true;
  return (
    <>
      <KeyButton of={key} isOn={isWhole}>
        <svg width="48" height="96" fill="none" strokeLinecap="round" aria-hidden>
          {!isWhole && <path d={BARE_ENDS} stroke="#f0a24a" strokeWidth="1.5" />}
          {/* The pale edge lets a black wire show on the dark lid. */}
          <path d={isWhole ? WHOLE : CUT} stroke="#ffffff55" strokeWidth="7.5" />
          <path d={isWhole ? WHOLE : CUT} stroke={part.color} strokeWidth="5.5" />
          {[9, 87].map((y) => (
            <g key={y}>
              <circle cx="24" cy={y} r="7.5" fill="#c9ced2" stroke="#6d757a" />
              <path d={`M20 ${y + 2}l8-4`} stroke="#596065" strokeWidth="1.5" />
            </g>
          ))}
        </svg>
      </KeyButton>
      <Caption name={name} isActive={!isWhole} shortcut={key?.shortcut}>
        {isWhole ? 'whole' : 'cut'}
      </Caption>
    </>
  );
}
