import { type ComponentProps, type ReactNode, useState } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  onCommit: (typed: string) => void;
}

/** Reports on Enter or on leaving, not on each key: on the way to 170, a real servo must not be sent to 1 and 17. */
export function CommittedInput({ value, onCommit, ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    setTyped(undefined);
    if (typed !== undefined && typed.trim() !== value) onCommit(typed.trim());
  };
  return (
    <input
      type="text"
      autoComplete="off"
      spellCheck={false}
      {...rest}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setTyped(undefined);
      }}
    />
  );
}

/** Sent to the window, for the code editor. */
export const COMMIT_TYPING = 'commit-typing';

/** Takes in what is being typed, before a shortcut or a closing window acts on the design. */
export function commitTyping(): void {
  window.dispatchEvent(new Event(COMMIT_TYPING));
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) {
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
  }
}
