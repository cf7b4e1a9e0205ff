/** Something that no public text may hold. It is given away by all of its pieces, apart or run together. */
export type Secret = string[];

const wordsOfName = (name: string): string[] =>
  name.match(/\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+|\p{N}+|[*#]/gu) ?? [];

/** Parts as a hint would name them: of redWire and blueWire, by "red" and "blue". */
export function secretOfParts(names: readonly string[], among: readonly string[]): Secret {
  const isShared = (word: string): boolean =>
    new Set(among).size > 1 && among.every((name) => wordsOfName(name).includes(word));
  return names.map(
    (name) =>
      wordsOfName(name)
        .filter((word) => !isShared(word))
        .join(' ') || name,
  );
}
