/** As hints are hidden: A to Z only, with [bracketed text] left plain. Done twice, it gives the hint back. */
export const rot13 = (hint: string): string =>
  hint.replace(/\[[^[\]]*\]|[A-Za-z]/g, (match) => {
    if (match.startsWith('[')) return match;
    const first = (match < 'a' ? 'A' : 'a').charCodeAt(0);
    return String.fromCharCode(first + ((match.charCodeAt(0) - first + 13) % 26));
  });
