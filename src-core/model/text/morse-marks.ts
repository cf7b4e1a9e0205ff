import { type MorseSpeed, symbolLengths } from './morse';

export interface Mark {
  startMs: number;
  endMs: number;
}

/** When each dot and dash of a code sounds. */
export function marksOf(code: string, speed: MorseSpeed): Mark[] {
  const lengths = symbolLengths(speed);
  let ms = 0;
  return [...code].flatMap((symbol) => {
    const startMs = ms;
    ms += lengths[symbol] ?? 0;
    return symbol === '.' || symbol === '-' ? { startMs, endMs: ms - speed.dotMs } : [];
  });
}
