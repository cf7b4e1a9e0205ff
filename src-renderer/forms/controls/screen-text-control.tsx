import type { ReactNode } from 'react';
import { asText, type ControlProps } from '../field-props';
import { TextWithValues } from './text-with-values';

const [FEWEST_ROWS, MOST_ROWS] = [2, 8];

/** A text of several lines. */
export function ScreenTextControl(control: ControlProps<'text'>): ReactNode {
  const lines = asText(control.value).split('\n').length;
  return <TextWithValues {...control} rows={Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, lines))} />;
}
