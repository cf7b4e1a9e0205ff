import { useEffect } from 'react';
import type { BenchKey } from '../../src-core/studio/bench-keys';
import { setKey } from './bench-store';

/** Digits go by the key's place, since some keyboards need Shift for them. */
const shortcutOf = ({ code, key }: KeyboardEvent): string =>
  /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key.toUpperCase();

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element &&
  target.closest('input[type=text], select, textarea, .code-view, .dialog, [role=menu]') !== null;

export function useKeyboardPlay(keys: readonly BenchKey[]): void {
  useEffect(() => {
    const keyFor = (event: KeyboardEvent): BenchKey | undefined =>
      keys.find(({ shortcut }) => shortcut === shortcutOf(event));
    const held = new Set<BenchKey>();
    const release = (key?: BenchKey): void => void (key && held.delete(key) && setKey(key, false));
    const press = (event: KeyboardEvent): void => {
      const key = keyFor(event);
      if (!key || event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      if (key.staysPut) return setKey(key, 'flipped');
      held.add(key);
      setKey(key, true);
    };

    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', press, { signal });
    window.addEventListener('keyup', (event) => release(keyFor(event)), { signal });
    // A key that comes up in another window is never reported to this one.
    window.addEventListener('blur', () => held.forEach((key) => release(key)), { signal });
    return () => {
      listening.abort();
      held.forEach((key) => release(key));
    };
  }, [keys]);
}
