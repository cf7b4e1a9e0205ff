import type { ButtonHTMLAttributes, ReactNode } from 'react';
import type { BenchKey } from '../../../src-core/studio/bench/bench-keys';
import { setKey } from '../bench-store';

interface Props {
  of: BenchKey | undefined;
  isOn: boolean;
  children: ReactNode;
}

/** Makes a drawing work a key of the box, by the mouse, Space or Enter. */
export function KeyButton({ of: key, isOn, children }: Props): ReactNode {
  if (!key) return null;
  return (
    <button
      className="part-key"
      aria-label={key.name}
      title={key.name}
      aria-pressed={isOn}
      aria-keyshortcuts={key.shortcut}
      {...(key.staysPut ? { onClick: () => setKey(key, 'flipped') } : holds(key))}
    >
      {children}
    </button>
  );
}

function holds(benchKey: BenchKey): ButtonHTMLAttributes<HTMLButtonElement> {
  const isPressKey = (key: string): boolean => key === ' ' || key === 'Enter';
  return {
    onPointerDown({ button, currentTarget, pointerId }) {
      if (button !== 0) return;
      currentTarget.setPointerCapture(pointerId);
      setKey(benchKey, true);
    },
    onLostPointerCapture: () => setKey(benchKey, false),
    onKeyDown: ({ key, repeat }) => isPressKey(key) && !repeat && setKey(benchKey, true),
    onKeyUp: ({ key }) => isPressKey(key) && setKey(benchKey, false),
    onBlur: () => setKey(benchKey, false),
  };
}
