/** The lines that a screen of this size shows of a text, broken at its spaces as the engine breaks them. */
export function breakLines(text: string, columns: number, rows: number): string[] {
  const line = new RegExp(`^(?:([^\\n]{0,${columns}})\\n|([^\\n]{0,${columns}}) |(.{${columns}}))`);
  let rest = text;
  return Array.from({ length: rows }, () => {
    const [taken = '', ...found] = line.exec(rest.padEnd(columns + 1)) ?? [];
    rest = rest.slice(taken.length);
    return found.join('').padEnd(columns);
  });
}
