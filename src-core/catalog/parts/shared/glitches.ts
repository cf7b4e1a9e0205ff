/** For a model's `glitch`: each call does the next of the things that noise does to such a module. */
export function inTurn(...mishaps: (() => void)[]): () => void {
  let turn = 0;
  return () => mishaps[turn++ % mishaps.length]?.();
}
