import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { neededObjects } from '../../src-core/build/image/needed-objects';
import { canPlace } from '../../src-core/catalog/boards/atmega328p/linker/layout';
import { canRelocate } from '../../src-core/catalog/boards/atmega328p/linker/relocate';
import type { ObjectFile } from '../../src-core/model/engine/object-file';
import { readElf } from './read-elf';
import { withSharedCode } from './share-code';
import { withTailCalls } from './tail-calls';

export const TEMPLATES = fileURLToPath(new URL('../../arduino-templates/', import.meta.url));

const CHIP = '-mmcu=atmega328p';
const FLAGS = [
  ...[CHIP, '-DF_CPU=16000000UL', '-std=gnu++11', '-Os', '-Wall', '-Wextra', '-Werror'],
  ...['-ffunction-sections', '-fdata-sections', '-fno-exceptions', '-fno-threadsafe-statics'],
  // These trade a little speed for flash.
  ...['-mcall-prologues', '-mstrict-X', '-fno-move-loop-invariants'],
  // Leaves every branch to the linker, which can then shorten calls.
  '-mrelax',
];

/** These give a little less code, but may add a cycle here and there. */
const SMALLER = [
  '-fno-tree-vrp',
  '-fira-algorithm=priority',
  '-fno-ira-hoist-pressure',
  '-fno-tree-tail-merge',
];
const COUNTS_CYCLES = /^(board\/|core\/clock)/;

export interface Compiled extends ObjectFile {
  /** The ELF object that it was read from. */
  path: string;
}

const run = (program: string, args: string[], cwd: string): string =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
const read = (name: string, path: string): Compiled => ({ ...readElf(name, readFileSync(path)), path });
const locate = (file: string): string => run('avr-gcc', [CHIP, `-print-file-name=${file}`], TEMPLATES);

/** Compiles into `folder`. The start-up code comes first, then the modules, then their share of the libraries. */
export function compileEngine(folder: string): Compiled[] {
  const sources = readdirSync(TEMPLATES, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.cpp'),
  );
  const names = sources.sort().map((source) => source.replace(/\.cpp$/, ''));
  const { modules, shared } = withSharedCode(
    new Map(names.map((name) => [name, compileToAssembly(name, folder)])),
    (name) => !COUNTS_CYCLES.test(name),
  );
  const own = [
    read('startup', locate('crtatmega328p.o')),
    ...[...modules].map(([name, assembly]) => ({
      ...assemble(name, assembly, folder),
      sources: sourcesOf(name, folder),
    })),
    assemble('shared-code', shared, folder),
  ];
  const libraries = ['libm', 'libgcc', 'libc'].flatMap((library) => unpackLibrary(library, folder));
  const objects = [...own, ...(neededObjects(own, libraries) as Compiled[])];
  objects.forEach(checkLinkable);
  return objects;
}

const pathOf = (name: string, folder: string): string => join(folder, `${name.replaceAll('/', '.')}.o`);

function compileToAssembly(name: string, folder: string): string {
  const flags = COUNTS_CYCLES.test(name) ? FLAGS : [...FLAGS, ...SMALLER];
  const listIncludes = ['-MMD', '-MF', `${pathOf(name, folder)}.d`];
  return withTailCalls(
    run('avr-g++', [...flags, '-S', `${name}.cpp`, '-o', '-', ...listIncludes], TEMPLATES),
  );
}

function sourcesOf(name: string, folder: string): string[] {
  const included = readFileSync(`${pathOf(name, folder)}.d`, 'utf8').match(/\S+\.(cpp|h)(?=\s)/g) ?? [];
  return [...new Set(included.map((file) => posix.normalize(file)))];
}

function assemble(name: string, assembly: string, folder: string): Compiled {
  const path = pathOf(name, folder);
  writeFileSync(`${path}.s`, `${assembly}\n`);
  run('avr-gcc', [CHIP, '-mrelax', '-c', `${path}.s`, '-o', path], TEMPLATES);
  return read(name, path);
}

/** A file from outside the engine, beside which the object is put. */
export function compileSource(path: string, moreFlags: string[]): ObjectFile {
  run('avr-g++', [...FLAGS, ...moreFlags, '-I.', '-c', path, '-o', `${path}.o`], TEMPLATES);
  return read(path, `${path}.o`);
}

function unpackLibrary(library: string, folder: string): Compiled[] {
  const unpacked = join(folder, library);
  mkdirSync(unpacked);
  run('avr-ar', ['x', locate(`${library}.a`)], unpacked);
  return readdirSync(unpacked)
    .sort()
    .map((member) => read(`${library}/${member.replace(/\.o$/, '')}`, join(unpacked, member)));
}

/** Better to fail here than on the owner's computer. */
function checkLinkable({ name, sections }: ObjectFile): void {
  for (const section of sections) {
    const unknown = section.relocations.find(([, type]) => !canRelocate(type));
    if (unknown) throw new Error(`${name} uses relocation type ${unknown[1]}. Add it to relocate.ts.`);
    if (!canPlace(section.name))
      throw new Error(`${name} has a section ${section.name} that the linker cannot place.`);
  }
}
