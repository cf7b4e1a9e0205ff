/** How the lines of a sketch are laid out. */

export const WIDTH = 110;

export const heading = (title: string): string => `// ${`--- ${title} `.padEnd(WIDTH - 3, '-')}`;

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** As many to a line as fit. */
function filled(items: string[], between: string, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}${between}${item}`;
    if (lines.length > 0 && longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}

/** `start = { a, b };`, on several lines if need be. */
export function braced(start: string, items: string[]): string {
  const line = `${start} { ${items.join(', ')} };`;
  if (line.length <= WIDTH) return line;
  const lines = filled(
    items.map((item) => `${item},`),
    ' ',
    WIDTH - 2,
  );
  return [`${start} {`, ...indented(lines), '};'].join('\n');
}

/** A piece and its setters, as an item of a list. */
export function chained(calls: string[], depth: number): string[] {
  const [first = '', ...rest] = filled(calls, '', WIDTH - 2 * depth - 5);
  const lines = [first, ...indented(indented(rest))];
  return lines.with(-1, `${lines.at(-1)},`);
}

export function commented(lines: [code: string, comment: string][]): string[] {
  const WIDEST = 56;
  const width = Math.max(0, ...lines.map(([code]) => code.length).filter((length) => length <= WIDEST));
  return lines.flatMap(([code, comment]) => {
    if (!comment) return code;
    return code.length > WIDEST ? [`// ${comment}`, code] : `${code.padEnd(width)}  // ${comment}`;
  });
}
