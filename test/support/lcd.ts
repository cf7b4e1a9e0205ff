/** What an LCD says, with its lines joined by a slash. */
export const lcdText = (bench, screen = 'screen') =>
  bench
    .part(screen)
    .screen.lines.map((line) => line.trim())
    .filter(Boolean)
    .join(' / ');

export const lcdSays = (bench, text, limitMs = 1000) =>
  bench.runUntil(
    () => (text instanceof RegExp ? text.test(lcdText(bench)) : lcdText(bench) === text),
    limitMs,
  );
