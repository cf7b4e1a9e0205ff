/** The design and the samples of docs/sketch.md, put into a sketch as a reader would. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGE = readFileSync(join(import.meta.dirname, '../../../docs/sketch.md'), 'utf8');

const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);

export const MANUALS_BOX = JSON.parse(blocksIn(PAGE, 'json')[0]);

/** By the heading of their section. */
export const SAMPLES = new Map(
  PAGE.split(/^## /m)
    .map((section) => [section.split('\n')[0], blocksIn(section, 'cpp')] as const)
    .filter(([, samples]) => samples.length > 0),
);

/** Fails where there is nothing to replace, so that no edit is silently left out. */
export function replaced(ino, old, fresh) {
  const edited = ino.replace(old, typeof fresh === 'string' ? () => fresh : fresh);
  if (edited === ino) throw new Error(`The sketch has no ${old}.`);
  return edited;
}

const inList = (name) => (ino, code) =>
  replaced(ino, new RegExp(`(?<= ${name}\\[\\] = \\{\\n[^]*?)^\\};`, 'm'), `${code}\n};`);

export const put = {
  code: (ino, code) => replaced(ino, /^void setup\(\)[^]*/m, code),
  names: (ino, code) =>
    code
      .trim()
      .split('\n')
      .reduce((text, line) => replaced(text, new RegExp(`${line.split('{')[0]}\\{[^}]*\\};`), line), ino),
  parts: inList('parts'),
  counters: inList('counters'),
  aboveBox: (ino, code) => replaced(ino, /^(?=constexpr Box )/m, `${code}\n`),
  boxFields: (ino, code) => replaced(ino, /;(?=.*\n\n\} {2}\/\/ namespace box)/, `\n${code};`),
  aboveDesign: (ino, code) => replaced(ino, /^(?=namespace box)/m, `${code}\n`),
};

const PLACES = {
  '// In place of setup() and loop():': put.code,
  '// In place of the same names:': put.names,
  '// At the end of the list of parts:': put.parts,
  '// At the end of the list of counters:': put.counters,
  '// Above the Box:': put.aboveBox,
  '// Among the fields of the Box:': put.boxFields,
  '// Above "namespace box":': put.aboveDesign,
};

export const withSamples = (ino, heading) =>
  SAMPLES.get(heading).reduce((text, sample) => {
    const [place, ...lines] = sample.split('\n');
    return PLACES[place](text, lines.join('\n'));
  }, ino);
