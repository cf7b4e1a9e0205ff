/** A design as an object for the linker: the header that `core/image-header.h` describes, the records, and the design file. */
import { strToU8 } from 'fflate';
import { littleEndian } from '../../base/bytes';
import { formatPath } from '../../base/path';
import type { Design } from '../../design/schema/design';
import type { ObjectFile, Relocation, Section, Target } from '../../model/engine/object-file';
import { codeSymbol, POINTER_BYTES, sizeOf } from '../../model/records/record-type';
import type { Block, Cell, Records, Row } from '../records/encode';
import { packDesign, settingsOf } from './packed-design';
import { R_AVR_16 } from './relocate';

export const HEADER_SYMBOL = 'studioHeader';
/** Where the image's id lies in the header. */
export const ID_OFFSET = POINTER_BYTES;
/** Where it points to the design file, whose length follows. */
export const FILE_OFFSET = ID_OFFSET + 4;
export const CRC_BYTES = 2;

/** How g++ names a variable of the engine's namespace. */
export const mangled = (name: string): string => `_ZN10cachesmith${name.length}${name}E`;

const SECTION_NAMES = [
  '.design.header',
  '.design.records',
  '.design.ranges',
  '.design.settings',
  '.design.file',
  '.design.crc',
  '.bss.design',
];
const [HEADER, RECORDS, RANGES, SETTINGS, FILE, CRC, RAM] = [0, 1, 2, 3, 4, 5, 6];

class SectionWriter {
  readonly bytes: number[] = [];
  readonly relocations: Relocation[] = [];

  add(bytes: Iterable<number>): this {
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }

  number(value: number, width: number): this {
    return this.add(littleEndian(value, width));
  }

  pointer(target: Target | undefined, offset = 0): this {
    if (target !== undefined) this.relocations.push([this.bytes.length, R_AVR_16, target, offset]);
    return this.number(0, POINTER_BYTES);
  }
}

class RecordWriter {
  readonly flash = new SectionWriter();
  readonly offsets = new Map<Block, number>();
  /** By the design's path. */
  readonly tunables = new Map<string, { offset: number; range: number[] }>();
  ramBytes = 0;

  write(block: Block): void {
    this.offsets.set(block, block.kind === 'ram' ? this.ramBytes : this.flash.bytes.length);
    if (block.kind === 'ram') this.ramBytes += block.bytes;
    else if (block.kind === 'text') this.flash.add(strToU8(`${block.text}\0`, true));
    else if (block.kind === 'scalars')
      this.flash.add(block.values.flatMap(({ number }) => littleEndian(number, block.of.bytes)));
    else for (const row of block.rows) this.writeRow(row);
  }

  private writeRow({ type, family, cells }: Row): void {
    const end = this.flash.bytes.length + sizeOf(family ?? type);
    if (family) this.flash.pointer(mangled(codeSymbol(family, type)));
    for (const cell of cells) this.writeCell(cell);
    this.flash.add(new Uint8Array(end - this.flash.bytes.length));
  }

  private writeCell({ field, value, tuning, block }: Cell): void {
    if (field.kind === 'scalar') {
      if (tuning) {
        const range = [...littleEndian(tuning.least, 4), ...littleEndian(tuning.most, 4), field.bytes];
        this.tunables.set(formatPath(tuning.path), { offset: this.flash.bytes.length, range });
      }
      this.flash.number(value?.number ?? 0, field.bytes);
      return;
    }
    this.flash.pointer(block && (block.kind === 'ram' ? RAM : RECORDS), block && this.offsets.get(block));
    if (field.kind === 'list' || field.kind === 'ram') this.flash.number(lengthOf(block), 1);
  }
}

function lengthOf(block: Block | undefined): number {
  if (block?.kind === 'rows') return block.rows.length;
  if (block?.kind === 'scalars') return block.values.length;
  return block?.kind === 'ram' ? block.count : 0;
}

export function designObject(design: Design, { blocks }: Records): ObjectFile {
  const records = new RecordWriter();
  for (const block of blocks) records.write(block);
  const root = blocks.at(-1) as Block;

  const ranges = new SectionWriter();
  const rangeIndexes = new Map<string, number>();
  const settings = new SectionWriter();
  const paths = settingsOf(design);
  for (const path of paths) {
    const { offset, range } = records.tunables.get(formatPath(path)) ?? {};
    if (range && !rangeIndexes.has(range.join())) {
      rangeIndexes.set(range.join(), rangeIndexes.size);
      ranges.add(range);
    }
    settings.pointer(range && RECORDS, offset).number(rangeIndexes.get(range?.join() ?? '') ?? 0, 1);
  }

  const file = new SectionWriter().add(packDesign(design));
  const header = new SectionWriter()
    .pointer(CRC, CRC_BYTES)
    .number(0, 4)
    .pointer(FILE)
    .number(file.bytes.length, 2)
    .pointer(SETTINGS)
    .number(paths.length, 2)
    .pointer(RANGES);
  const writers = [header, records.flash, ranges, settings, file, new SectionWriter().number(0, CRC_BYTES)];
  const sections = SECTION_NAMES.map((name, index): Section => {
    const { bytes = [], relocations = [] } = writers[index] ?? {};
    const size = index === RAM ? records.ramBytes : bytes.length;
    return { name, alignment: 1, size, bytes: Uint8Array.from(bytes), relocations };
  });

  const targets = records.flash.relocations.map(([, , target]) => target);
  return {
    name: 'design',
    sections,
    defines: {
      [HEADER_SYMBOL]: { section: HEADER, offset: 0 },
      [mangled(root.name)]: { section: RECORDS, offset: records.offsets.get(root) ?? 0 },
    },
    needs: [...new Set(targets.filter((target) => typeof target === 'string'))],
    sources: [],
  };
}
