import type { CSSProperties, ReactNode } from 'react';
import { NAMED_COLORS, type Rgb, rgbOf } from '../../../src-core/base/colors';
import { Caption, type DrawingProps } from './drawing';

interface Props extends DrawingProps {
  /** As an SVG path. */
  legs: string;
}

export function ColorLed({ name, view, legs }: Props): ReactNode {
  const { level = 0, color = [0, 0, 0] } = view.lamps[0] ?? {};
  const hue = color.map((share) => share / (level || 1)) as Rgb;
  // The shares are of light, as the pins give it, and not of a screen's values.
  const shown = `color(srgb-linear ${hue.join(' ')})`;
  const strength = Math.sqrt(level);
  const dome = 'M11 43V18a15 15 0 0 1 30 0v25h3v6H8v-6z';
  return (
    <>
      <div className="part-glow" style={{ '--glow': shown, '--glow-strength': strength } as CSSProperties}>
        <svg width="52" height="72" aria-hidden>
          <path d={legs} stroke="#9aa1a6" strokeWidth="2" strokeLinecap="round" />
          <path d={dome} fill="#87918d" />
          <path d={dome} fill={shown} opacity={strength} />
          <path
            d="M17 34V19a9 9 0 0 1 6-9"
            fill="none"
            stroke="#fff9"
            strokeWidth="3"
            strokeLinecap="round"
          />
        </svg>
      </div>
      <Caption name={name} isActive={level > 0}>
        {level > 0 ? nearestName(hue) : 'off'}
      </Caption>
    </>
  );
}

export function nearestName(hue: Rgb): string {
  const distance = (name: string): number =>
    Math.hypot(...rgbOf(name).map((share, at) => share - (hue[at] ?? 0)));
  return Object.keys(NAMED_COLORS).reduce((best, name) => (distance(name) < distance(best) ? name : best));
}
