/** Joins objects into a program, as `avr-ld --gc-sections` does with an archive. */
import { SRAM_START } from '../simulator/chip/datasheet';
import type { Definition, ObjectFile, Section, Target } from './object-file';
import { relocate } from './relocate';

/** Sections by name, in the order in which they lie. The design is last, so a change in it moves nothing else. */
const CODE = [/^\.vectors/, /^\.progmem/, ...numbered('init'), /^\.text/, ...numbered('fini').reverse()];
const DATA = [/^\.data/, /^\.rodata/];
const DESIGN = [/^\.design/];
const ZEROED = [/^\.bss/];
/** Run without anything pointing to them. */
const ROOTS = /^\.(vectors|init\d|fini\d|design)/;

export const canPlace = (sectionName: string): boolean =>
  [...CODE, ...DATA, ...DESIGN, ...ZEROED].some((pattern) => pattern.test(sectionName));

export interface Program {
  bytes: Uint8Array;
  ramBytes: number;
  /** What each object that was drawn in takes. */
  sizes: Map<ObjectFile, { flashBytes: number; ramBytes: number }>;
  /** Of each section that was kept. */
  sectionAddresses: ReadonlyMap<Section, number>;
  addressOf(symbol: string): number;
}

interface Placed {
  object: ObjectFile;
  section: Section;
}

/** The objects of `library` that `wanted` need, directly or not, in the library's order. */
export function drawIn(wanted: readonly ObjectFile[], library: readonly ObjectFile[]): ObjectFile[] {
  const drawn = new Set(wanted);
  for (const object of drawn) {
    for (const symbol of object.needs) {
      const definer = [...wanted, ...library].find((candidate) => symbol in candidate.defines);
      if (definer) drawn.add(definer);
    }
  }
  return library.filter((object) => drawn.has(object));
}

export function link(objects: readonly ObjectFile[]): Program {
  const symbols = new SymbolTable(objects);
  const kept = keepReached(objects, symbols);
  const addresses = new Map<Section, number>();
  const place = (patterns: RegExp[], start: number): number => {
    let next = start;
    for (const pattern of patterns) {
      for (const { section } of kept.filter((placed) => pattern.test(placed.section.name))) {
        next = roundUp(next, section.alignment);
        addresses.set(section, next);
        next += section.size;
      }
      next = roundUp(next, patterns === CODE ? 2 : 1);
    }
    return next;
  };

  const codeEnd = place(CODE, 0);
  const dataEnd = place(DATA, SRAM_START);
  const ramEnd = place(ZEROED, dataEnd);
  const flashEnd = place(DESIGN, codeEnd + dataEnd - SRAM_START);
  // The start-up code copies variables from flash to RAM, and zeroes the rest, by these.
  const bounds: Record<string, number> = {
    __data_load_start: codeEnd,
    __data_start: SRAM_START,
    __data_end: dataEnd,
    __bss_start: dataEnd,
    __bss_end: ramEnd,
  };
  const addressOf = (target: Target, from?: ObjectFile): number => {
    if (typeof target === 'string' && target in bounds) return bounds[target] ?? 0;
    const { section, offset } = symbols.find(target, from) ?? fail(`Nothing defines ${target}.`);
    return offset + (section ? (addresses.get(section) ?? fail(`${section.name} has no place.`)) : 0);
  };

  const bytes = new Uint8Array(flashEnd);
  const view = new DataView(bytes.buffer);
  const sizes = new Map(objects.map((object) => [object, { flashBytes: 0, ramBytes: 0 }]));
  for (const { object, section } of kept) {
    const isData = DATA.some((pattern) => pattern.test(section.name));
    const size = sizes.get(object) ?? fail(`${object.name} is not being linked.`);
    size.flashBytes += section.bytes.length;
    size.ramBytes += isData || section.bytes.length === 0 ? section.size : 0;
    if (section.bytes.length === 0) continue;

    const start = (addresses.get(section) ?? 0) + (isData ? codeEnd - SRAM_START : 0);
    bytes.set(section.bytes, start);
    for (const [offset, type, target, addend] of section.relocations) {
      relocate(view, type, start + offset, addressOf(target, object) + addend);
    }
  }
  return { bytes, ramBytes: ramEnd - SRAM_START, sizes, sectionAddresses: addresses, addressOf };
}

class SymbolTable {
  private readonly globals = new Map<string, { object: ObjectFile; definition: Definition }>();

  constructor(objects: readonly ObjectFile[]) {
    for (const object of objects) {
      for (const [name, definition] of Object.entries(object.defines)) {
        const earlier = this.globals.get(name)?.definition;
        if (earlier && !earlier.isWeak && !definition.isWeak) fail(`${name} is defined twice.`);
        if (!earlier || (earlier.isWeak && !definition.isWeak))
          this.globals.set(name, { object, definition });
      }
    }
  }

  find(target: Target, from?: ObjectFile): (Partial<Placed> & { offset: number }) | undefined {
    if (typeof target === 'number') return { object: from, section: from?.sections[target], offset: 0 };
    const found = this.globals.get(target);
    if (!found) return undefined;
    const { object, definition } = found;
    return { object, section: object.sections[definition.section ?? -1], offset: definition.offset };
  }
}

function keepReached(objects: readonly ObjectFile[], symbols: SymbolTable): Placed[] {
  const all = objects.flatMap((object) => object.sections.map((section) => ({ object, section })));
  const reached = new Map(
    all.filter(({ section }) => ROOTS.test(section.name)).map((p) => [p.section, p.object]),
  );
  for (const [{ relocations }, from] of reached) {
    for (const [, , target] of relocations) {
      const { section, object } = symbols.find(target, from) ?? {};
      if (section && object) reached.set(section, object);
    }
  }
  return all.filter(({ section }) => reached.has(section));
}

function numbered(name: string): RegExp[] {
  return Array.from({ length: 10 }, (_, digit) => new RegExp(`^\\.${name}${digit}$`));
}

const roundUp = (address: number, alignment: number): number => Math.ceil(address / alignment) * alignment;

function fail(message: string): never {
  throw new Error(`Linking failed: ${message}`);
}
