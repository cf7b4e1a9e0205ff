import type { MouseEventHandler } from 'react';

/** For a button that can come up under the pointer, where it would get the rest of a double click. */
export const onFirstClick =
  (act: () => void): MouseEventHandler =>
  ({ detail: clicksInARow }) => {
    if (clicksInARow <= 1) act();
  };
