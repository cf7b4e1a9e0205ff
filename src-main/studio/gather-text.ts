const GATHER_MS = 50;

/** Turns bytes into text a few times a second, so that a sketch that prints without pause cannot swamp the window. */
export function gatherText(onText: (text: string) => void): (bytes: Uint8Array) => void {
  const decoder = new TextDecoder();
  let gathered = '';
  let timer: NodeJS.Timeout | undefined;
  return (bytes) => {
    gathered += decoder.decode(bytes, { stream: true });
    timer ??= setTimeout(() => {
      onText(gathered);
      gathered = '';
      timer = undefined;
    }, GATHER_MS);
  };
}
