export const OWN_HISTORY_STEP = 'own-history-step';

/** Undoes or redoes in the code that has the cursor, if that is not the design. Returns whether it was so. */
export function stepOwnHistory(step: 'undo' | 'redo'): boolean {
  const view = document.querySelector('[data-own-history]:focus-within');
  view?.dispatchEvent(new CustomEvent(OWN_HISTORY_STEP, { detail: step }));
  return view !== null;
}
