/** The first line of a text, broken at its spaces as the engine breaks them, and how many characters it uses up. */
function firstLineOf(text: string, columns: number): { line: string; length: number } {
  const pattern = new RegExp(`^(?:([^\\n]{0,${columns}})\\n|([^\\n]{0,${columns}}) |(.{${columns}}))`);
  const [taken = '', ...found] = pattern.exec(text.padEnd(columns + 1)) ?? [];
  return { line: found.join('').padEnd(columns), length: taken.length };
}

/** The lines that a screen of this size shows of a text. */
export function breakLines(text: string, columns: number, rows: number): string[] {
  let start = 0;
  return Array.from({ length: rows }, () => {
    const { line, length } = firstLineOf(text.slice(start), columns);
    start += length;
    return line;
  });
}

/** Where each of its lines begins. */
export function lineStartsOf(text: string, columns: number): number[] {
  const starts: number[] = [];
  for (let start = 0; start < text.length; start += firstLineOf(text.slice(start), columns).length || 1)
    starts.push(start);
  return starts;
}
