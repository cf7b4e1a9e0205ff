/** Puts modules that call each other side by side, so that more of their calls can be short. */
import { randomNumbersFrom } from '../../base/random-numbers';
import type { ObjectFile, Section } from '../../model/engine/object-file';
import { keepReached } from './linker';
import { R_AVR_CALL } from './relocate';
import { REACH_BYTES, shortestSizeOf } from './short-calls';
import { SymbolTable } from './symbol-table';

const TRIES = 4000;
/** Always the same, so that a design always gives the same image. */
const SEED = 1;

/** Modules that move as one, and the bytes of their code. */
interface Group {
  objects: ObjectFile[];
  size: number;
  start: number;
}

interface Spot {
  group: Group;
  offset: number;
}

const knownOrders = new Map<string, ObjectFile[]>();

/** The order depends only on which modules there are, so a change of values moves none. */
export function arrange(modules: readonly ObjectFile[], design: ObjectFile): ObjectFile[] {
  const key = design.needs.toSorted().join();
  const order = knownOrders.get(key) ?? findOrder(modules, design);
  knownOrders.set(key, order);
  return order;
}

/** Moves one group at a time to a random place, and keeps each move that does no harm. */
function findOrder(modules: readonly ObjectFile[], design: ObjectFile): ObjectFile[] {
  const { groups, calls } = survey(modules, design);
  const farCallsIn = (order: Group[]): number => {
    order.reduce((start, group) => (group.start = start) + group.size, 0);
    let count = 0;
    for (const [from, to] of calls)
      if (Math.abs(from.group.start + from.offset - to.group.start - to.offset) > REACH_BYTES) count++;
    return count;
  };

  const randomBelow = randomNumbersFrom(SEED);
  let [best, fewest] = [groups, farCallsIn(groups)];
  for (let tries = 0; tries < TRIES; tries++) {
    const order = [...best];
    const moved = order.splice(randomBelow(order.length), 1);
    order.splice(randomBelow(order.length + 1), 0, ...moved);
    const count = farCallsIn(order);
    if (count <= fewest) [best, fewest] = [order, count];
  }
  return best.flatMap(({ objects }) => objects);
}

function survey(
  modules: readonly ObjectFile[],
  design: ObjectFile,
): { groups: Group[]; calls: [Spot, Spot][] } {
  const symbols = new SymbolTable([...modules, design]);
  const code = keepReached([...modules, design], symbols).filter(({ section }) =>
    section.name.startsWith('.text'),
  );
  const groups = new Map<string, Group>();
  const spots = new Map<Section, Spot>();
  for (const object of modules) {
    // The routines of the maths library reach each other by short jumps alone.
    const name = object.name.replace(/^libm\/.*/, 'libm');
    const group = groups.get(name) ?? { objects: [], size: 0, start: 0 };
    groups.set(name, group);
    group.objects.push(object);
    for (const { section } of code.filter((placed) => placed.object === object)) {
      spots.set(section, { group, offset: group.size });
      group.size += shortestSizeOf(section);
    }
  }

  const calls = code.flatMap(({ object, section }) =>
    section.relocations.flatMap(([offset, type, target]): [Spot, Spot][] => {
      const called = type === R_AVR_CALL ? symbols.find(target, object)?.section : undefined;
      const [from, to] = [spots.get(section), called && spots.get(called)];
      return from && to && from.group !== to.group ? [[{ ...from, offset: from.offset + offset }, to]] : [];
    }),
  );
  return { groups: [...groups.values()], calls };
}
