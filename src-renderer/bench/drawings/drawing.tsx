import type { ButtonHTMLAttributes, ReactNode } from 'react';
import type { Part } from '../../../src-core/parts/kinds';
import type { PartView } from '../../../src-core/simulator/part-model';
import { setKey } from '../bench-store';

export interface DrawingProps<Type extends Part['type']> {
  name: string;
  part: Extract<Part, { type: Type }>;
  view: PartView;
  /** The computer's key that presses it. */
  shortcut?: string;
}

/** A part's name, and its state in words, so that a colour or a glow is never the only sign of it. */
export function Caption({
  name,
  isActive,
  children,
}: {
  name: string;
  isActive: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <figcaption>
      <span className="part-label" title={name}>
        {name}
      </span>
      <span className={isActive ? 'part-state active' : 'part-state'}>{children}</span>
    </figcaption>
  );
}

/** Makes an element hold a key of the box down, for as long as the mouse, Space or Enter is down on it. */
export function holdsKey(name: string): ButtonHTMLAttributes<HTMLButtonElement> {
  const isPressKey = (key: string): boolean => key === ' ' || key === 'Enter';
  return {
    onPointerDown({ button, currentTarget, pointerId }) {
      if (button !== 0) return;
      currentTarget.setPointerCapture(pointerId);
      setKey(name, true);
    },
    onLostPointerCapture: () => setKey(name, false),
    onKeyDown: ({ key, repeat }) => isPressKey(key) && !repeat && setKey(name, true),
    onKeyUp: ({ key }) => isPressKey(key) && setKey(name, false),
    onBlur: () => setKey(name, false),
  };
}
