import '@wokwi/elements/dist/esm/lcd1602-element';
import '@wokwi/elements/dist/esm/lcd2004-element';
import './screens.css';
import type { ReactNode } from 'react';
import { Caption, type DrawingProps } from './drawing';
import { inLcdFont, LCD_FONT } from './lcd-font';

export function CharacterLcd({ name, part, view }: DrawingProps & { part: { size: string } }): ReactNode {
  const [Glass, columns] =
    part.size === '16x2' ? (['wokwi-lcd1602', 16] as const) : (['wokwi-lcd2004', 20] as const);
  const { lines = [], level = 0 } = view.screen ?? {};
  const cells = lines.map((line) => line.padEnd(columns)).join('');
  const words = lines
    .map((line) => line.trim())
    .join(' ')
    .trim();
  return (
    <>
      <div
        className={level > 0 ? 'screen-module lcd lit' : 'screen-module lcd'}
        role="img"
        aria-label={`${name}: ${words || 'blank'}`}
      >
        <Glass screenOnly backlight={level > 0} font={LCD_FONT} text={inLcdFont(cells)} />
      </div>
      <Caption name={name} isActive={false} />
    </>
  );
}
