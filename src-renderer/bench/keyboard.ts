import { useEffect } from 'react';
import { namesFor } from '../../src-core/design/roles';
import type { Design } from '../../src-core/design/schema';
import { setKey } from './bench-store';

const SHORTCUTS = [...'1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The computer's key for each key of the box. */
export function shortcutsOf(design: Design): Map<string, string | undefined> {
  return new Map(namesFor(design.parts, 'key').map((name, index) => [name, SHORTCUTS[index]]));
}

/** Digits go by the key's place, since some keyboards need Shift for them. */
const shortcutOf = ({ code, key }: KeyboardEvent): string =>
  /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key.toUpperCase();

const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element &&
  target.closest('input[type=text], select, textarea, .code-view, .dialog') !== null;

export function useKeyboardPlay(design: Design): void {
  useEffect(() => {
    const keys = new Map([...shortcutsOf(design)].map(([name, shortcut]) => [shortcut, name]));
    const held = new Set<string>();
    const release = (name = ''): void => void (held.delete(name) && setKey(name, false));
    const press = (event: KeyboardEvent): void => {
      const name = keys.get(shortcutOf(event));
      if (!name || held.has(name) || event.ctrlKey || event.metaKey || event.altKey || isTyping(event))
        return;
      held.add(name);
      setKey(name, true);
    };

    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keydown', press, { signal });
    window.addEventListener('keyup', (event) => release(keys.get(shortcutOf(event))), { signal });
    // A key that comes up in another window is never reported to this one.
    window.addEventListener('blur', () => held.forEach((name) => release(name)), { signal });
    return () => {
      listening.abort();
      held.forEach((name) => release(name));
    };
  }, [design]);
}
