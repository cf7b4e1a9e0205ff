/** Schematic symbols. Each lies along a wire, about the origin, with its positive leg at the left. */
import { NAMED_COLORS } from '../../../base/colors';
import { type Markup, markup } from '../../../base/markup';
import type { SymbolName } from '../../../model/circuits/circuit';

const gap = (half: number): Markup =>
  markup`<rect class="gap" x="${-half}" y="-2" width="${2 * half}" height="4"/>`;
const ends = (at: number): Markup =>
  markup`<circle class="hollow" cx="${-at}" r="2.5"/><circle class="hollow" cx="${at}" r="2.5"/>`;

const SYMBOLS: Record<SymbolName, (fill: string) => Markup> = {
  resistor: () => markup`<rect class="hollow" x="-16" y="-5.5" width="32" height="11"/>`,
  diode: () => markup`<path class="solid" d="M-7-7V7L6 0Z"/><path d="M7-8V8"/>`,
  capacitor: () => markup`${gap(3)}<path d="M-3-9V9M7-9Q0 0 7 9M-12-7h6M-9-10v6"/>`,
  ceramic: () => markup`${gap(3)}<path d="M-3-9V9M3-9V9"/>`,
  switch: () => markup`${gap(12)}<path d="M-12 0L11-8"/>${ends(12)}`,
  button: (fill) =>
    markup`${gap(11)}<path d="M-14-6H14M0-6V-9"/><rect x="-6" y="-14" width="12" height="5" rx="1.5" style="fill:${fill}"/>${ends(11)}`,
  lead: (fill) =>
    markup`${gap(15)}<path d="M-15 0Q0-22 15 0" style="stroke-width:5"/><path d="M-15 0Q0-22 15 0" style="stroke:${fill};stroke-width:3"/>${ends(15)}`,
  led: (fill) =>
    markup`<path d="M-8-8V8L6 0Z" style="fill:${fill}"/><path d="M7-8V8"/><path d="M-1-8l5-6m-3 0h3v3M9-8l5-6m-3 0h3v3" style="stroke-width:1"/>`,
  sounder: () => markup`<path class="hollow" d="M-7 5V-4H7V5ZM-7-4L-14-12H14L7-4"/>`,
  coil: () =>
    markup`${gap(16)}<path d="M-16 0a4 6 0 0 1 8 0a4 6 0 0 1 8 0a4 6 0 0 1 8 0a4 6 0 0 1 8 0M-16-10H16"/>`,
  battery: () => markup`${gap(9)}<path d="M-9-11V11M-3-5V5M3-11V11M9-5V5"/>`,
};

interface Pose {
  isUpright?: boolean;
  isReversed?: boolean;
  color?: string;
}

export function symbol(
  name: SymbolName,
  x: number,
  y: number,
  { isUpright, isReversed, color }: Pose,
): Markup {
  const fill = color === undefined ? 'none' : (NAMED_COLORS[color] ?? color);
  const turn = `${isUpright ? ' rotate(90)' : ''}${isReversed ? ' scale(-1 1)' : ''}`;
  return markup`<g transform="translate(${x} ${y})${turn}">${SYMBOLS[name](fill)}</g>`;
}
