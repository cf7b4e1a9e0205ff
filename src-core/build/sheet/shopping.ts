import { type Markup, markup } from '../../base/markup';
import { BOARDS } from '../../catalog/boards/list';
import type { Design } from '../../design/schema/design';
import { one, type Purchase } from '../../model/circuits/circuit';
import type { WiringPlan } from '../wiring/plan';
import { listWires } from '../wiring/wire-list';

const SUNDRIES = [
  'Stripboard or terminal blocks, for the rails',
  'Pack of stranded hook-up wire (0.35 mm², 22 AWG) and heat-shrink sleeving',
  'Weatherproof box',
];

/** Counted from the list of wires, so that the two cannot differ. */
export function shoppingList(board: Design['board'], plan: WiringPlan): Purchase[] {
  const groups = listWires(plan);
  const sorted = (purchases: Purchase[]): Purchase[] =>
    purchases.toSorted((a, b) => a.item.localeCompare(b.item, 'en', { numeric: true }));
  const parts = groups.flatMap(({ circuit, times }) =>
    circuit.buy.map(({ item, count }) => ({ item, count: count * times })),
  );
  const components = groups.flatMap(({ circuit, wires, times }) =>
    [...wires.flatMap(({ through }) => through), ...circuit.legs.flatMap(({ driver }) => driver ?? [])].map(
      ({ buy }) => ({ item: buy, count: times }),
    ),
  );
  const counts = new Map<string, number>();
  for (const { item, count } of [
    { item: BOARDS[board].buy.board, count: plan.boards },
    one(BOARDS[board].buy.cable),
    ...sorted(parts),
    ...sorted(components),
    ...SUNDRIES.map(one),
  ]) {
    counts.set(item, (counts.get(item) ?? 0) + count);
  }
  return [...counts].map(([item, count]) => ({ item, count }));
}

export const shoppingSection = (
  design: Design,
  plan: WiringPlan,
): Markup => markup`<section><h2>Shopping list</h2>
<table class="shopping">
<thead><tr><th scope="col">Number</th><th scope="col">What</th></tr></thead>
<tbody>
${shoppingList(design.board, plan).map(({ item, count }) => markup`<tr><td class="tick">${count}</td><td>${item}</td></tr>\n`)}</tbody>
</table></section>`;
