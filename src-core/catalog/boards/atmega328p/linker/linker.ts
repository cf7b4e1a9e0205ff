/** Joins objects into a program, as `avr-ld --gc-sections --relax` does with an archive. */
import type { LinkedProgram, ObjectFile } from '../../../../model/engine/object-file';
import { SRAM_START } from '../chip/datasheet';
import { arrange } from './arrange';
import { isData, Layout } from './layout';
import { relocate } from './relocate';
import { fail, type Placed, SymbolTable } from './symbol-table';

/** Run without anything pointing to them. */
const ROOTS = /^\.(vectors|init\d|fini\d|design)/;

export function link(objects: readonly ObjectFile[]): LinkedProgram {
  const symbols = new SymbolTable(objects);
  const kept = keepReached(objects, symbols);
  const layout = new Layout(arrange(kept, symbols), symbols);
  while (layout.shortenCalls());

  const bytes = new Uint8Array(layout.flashEnd);
  const view = new DataView(bytes.buffer);
  const sizes = new Map(objects.map((object) => [object, { flashBytes: 0, ramBytes: 0 }]));
  for (const { object, section } of kept) {
    const shortened = layout.shortened(section);
    const contents = shortened.bytes;
    const size = sizes.get(object) ?? fail(`${object.name} is not being linked.`);
    size.flashBytes += contents.length;
    size.ramBytes += isData(section) || contents.length === 0 ? section.size : 0;
    if (contents.length === 0) continue;

    const start = layout.addressIn(section, 0) + (isData(section) ? layout.codeEnd - SRAM_START : 0);
    bytes.set(contents, start);
    for (const relocation of section.relocations) {
      const here = start + shortened.moved(relocation[0]);
      relocate(view, shortened.typeOf(relocation), here, layout.targetOf(relocation, object));
    }
  }
  return {
    bytes,
    ramBytes: layout.ramEnd - SRAM_START,
    sizes,
    sectionAddresses: layout.addresses,
    addressOf: (symbol) => layout.addressOf(symbol),
  };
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
