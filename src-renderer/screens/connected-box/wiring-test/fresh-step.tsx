import { type MouseEvent, type ReactNode, useRef } from 'react';

/** Passes over the rest of a double click that began on the step before, whose buttons were in the same places. */
export function FreshStep({ children }: { children: ReactNode }): ReactNode {
  const hasOwnClick = useRef(false);
  const screen = (click: MouseEvent): void => {
    // `detail` counts the clicks in a row, and is 0 for the keyboard.
    if (click.detail <= 1) hasOwnClick.current = true;
    if (!hasOwnClick.current) click.stopPropagation();
  };
  return (
    <div className="fresh-step" onClickCapture={screen}>
      {children}
    </div>
  );
}
