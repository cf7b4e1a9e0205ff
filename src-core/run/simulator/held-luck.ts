import { littleEndian, numberAt } from '../../base/bytes';
import type { ChipMemory } from '../../model/chip/chip';
import { engineNumber, type Place } from '../../model/engine/facts';

const STRIDE = engineNumber('core/random-numbers.cpp', 'STRIDE');

/**
 * Has the engine's random numbers follow from `luck` alone, until the next reset. The engine would mix in its image's
 * id and the moment of every key change, so that no game came twice. `undefined` lets it do that again.
 */
export function holdLuck(
  memory: ChipMemory | undefined,
  { address, bytes }: Place,
  luck: number | undefined,
): void {
  if (!memory) throw new TypeError('This simulator does not show its memory.');
  const { data, writeHooks } = memory;
  const addresses = Array.from({ length: bytes }, (_, index) => address + index);
  if (luck === undefined) return addresses.forEach((each) => Reflect.deleteProperty(writeHooks, each));

  let [earlier, state, written] = [luck, luck, 0];
  data.set(littleEndian(luck, bytes), address);
  const watch: ChipMemory['writeHooks'][number] = (value, _, at) => {
    data[at] = value;
    if (++written % bytes !== 0) return true;
    const next = numberAt(data, address, bytes);
    // To mix something in, the engine draws a number and then writes over the state. Both are taken back.
    if (next === (state + STRIDE) >>> 0) [earlier, state] = [state, next];
    else state = earlier;
    data.set(littleEndian(state, bytes), address);
    return true;
  };
  for (const each of addresses) writeHooks[each] = watch;
}
