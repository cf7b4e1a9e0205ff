import './modules.css';
import type { ReactNode } from 'react';
import type { DrawingProps } from './drawing';
import { KeyButton } from './key-button';

/** Segments a to g and the point, as bits 0 to 7 light them. */
const SEGMENTS = ['M7 3h12', 'M22 6v9', 'M22 21v9', 'M7 33h12', 'M4 21v9', 'M4 6v9', 'M7 18h12', 'M27 33h.1'];

export function Tm1638Drawing({ name, view, keys }: DrawingProps<'tm1638'>): ReactNode {
  return (
    <div className="tm1638">
      <span className="module-name" title={name}>
        {name}
      </span>
      {keys.map((key, index) => {
        const isLit = (view.lamps[index]?.level ?? 0) > 0;
        const segments = view.screen?.columns[index] ?? 0;
        return (
          <div key={key.name} className="tm1638-column">
            <i
              className={isLit ? 'lit' : ''}
              role="img"
              aria-label={`${name}.led${index + 1} ${isLit ? 'on' : 'off'}`}
            />
            <svg viewBox="-3 -2 34 40" data-segments={segments} aria-hidden>
              {SEGMENTS.map((path, bit) => (
                <path key={bit} d={path} className={segments & (1 << bit) ? 'lit' : ''} />
              ))}
            </svg>
            <KeyButton of={key} isOn={view.keys[index] ?? false}>
              <span data-shortcut={key.shortcut} />
            </KeyButton>
          </div>
        );
      })}
    </div>
  );
}
