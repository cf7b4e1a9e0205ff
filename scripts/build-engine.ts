/** Rebuilds the generated headers, the prebuilt objects and the facts about them. With `--check` it only compares them. */
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { sum } from '../src-core/base/sum';
import { atmega328pAt16Mhz } from '../src-core/catalog/boards/atmega328p/atmega328p';
import type { ObjectFile } from '../src-core/model/engine/object-file';
import { askCompiler } from './engine/ask-compiler';
import { compileEngine, compileSource, TEMPLATES } from './engine/compile-engine';
import { generatedHeaders, layoutAssertions, ramTypes } from './engine/write-headers';

const RESOURCES = join(TEMPLATES, '../resources/engine');
const isCheck = process.argv.includes('--check');

function deliver(path: string, text: string): void {
  if (!isCheck) return writeFileSync(path, text);
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  console.error(`${relative('.', path)} differs from its sources. Run: npm run engine`);
  process.exitCode = 1;
}

/** A line for each section, so that a change shows as a small difference. */
function serialise({ name, sources, defines, needs, sections }: ObjectFile): string {
  const lines = sections.map((section) =>
    JSON.stringify({ ...section, bytes: Buffer.from(section.bytes).toString('hex') }),
  );
  return `${JSON.stringify({ name, sources, defines, needs }).slice(0, -1)},"sections":[\n${lines.join(',\n')}\n]}`;
}

/** A line for each fact. */
const serialiseFacts = (facts: object): string =>
  `${JSON.stringify(facts, undefined, 2).replace(/\{\s+"module"[^}]+\}/g, (place) => place.replace(/\s+/g, ' '))}\n`;

function printSizes(objects: ObjectFile[]): void {
  const line = (...[name = '', ...sizes]: (string | number)[]): void =>
    console.log(String(name).padEnd(28) + sizes.map((size) => String(size).padStart(7)).join(''));
  line('module', 'flash', 'RAM');
  for (const { name, sections } of objects) {
    const inRam = sections.filter((section) => /^\.(data|rodata|bss)/.test(section.name));
    line(name, sum(sections.map(({ bytes }) => bytes.length)), sum(inRam.map(({ size }) => size)));
  }
}

for (const [path, text] of Object.entries(generatedHeaders())) deliver(join(TEMPLATES, path), text);
const folder = mkdtempSync(join(tmpdir(), 'cachesmith-engine-'));
try {
  const objects = compileEngine(folder);
  writeFileSync(join(folder, 'layouts.cpp'), layoutAssertions(atmega328pAt16Mhz));
  compileSource(join(folder, 'layouts.cpp'), []);
  const { numbers, ram } = askCompiler(objects, ramTypes(), folder);
  deliver(join(RESOURCES, 'numbers.json'), serialiseFacts(numbers));
  deliver(join(RESOURCES, 'ram.json'), serialiseFacts(ram));
  deliver(join(RESOURCES, 'objects.json'), `[\n${objects.map(serialise).join(',\n')}\n]\n`);
  printSizes(objects);
} finally {
  rmSync(folder, { recursive: true });
}
