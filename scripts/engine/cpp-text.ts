/** What the writers of generated headers share. */

export function header(
  purpose: string,
  source: string,
  includes: string,
  paragraphs: string[],
  namespaces = ['cachesmith'],
): string {
  return `// ${purpose}
// Made by \`npm run engine\` from Cachesmith's ${source}.
#pragma once
${includes}

${namespaces.map((name) => `namespace ${name} {`).join('\n')}

${paragraphs.join('\n\n')}

${namespaces
  .map((name) => `}  // namespace ${name}\n`)
  .toReversed()
  .join('')}`;
}

export const hex = (number: number): string => `0x${number.toString(16).toUpperCase()}`;
