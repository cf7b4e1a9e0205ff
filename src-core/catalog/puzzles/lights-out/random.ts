import type { RandomStage } from '../../../model/kinds/random-maker';

export const makeRandom: RandomStage = ({
  between,
  oneOf,
  several,
  maybe,
  shuffled,
  key,
  lamp,
  color,
  steps,
  shown,
}) => {
  const layout = oneOf(['ring', 'line', 'grid', 'table']);
  const [columns, count] = [between(2, 4), between(3, 9)];
  const size = layout === 'grid' ? 2 * columns : count;
  const cells = several(size, size, () => ({ key: key(), lamp: lamp(), secondLamp: maybe(lamp, 8) }));
  const someLamps = (): string[] => shuffled(cells.map((cell) => cell.lamp)).slice(between(1, size - 1));
  return {
    layout,
    cells,
    columns: layout === 'grid' ? columns : undefined,
    table: layout === 'table' ? cells.map((cell) => ({ key: cell.key, flips: someLamps() })) : undefined,
    sizes: ['ring', 'line'].includes(layout)
      ? maybe(() => several(1, 3, () => between(3, size)), 4)
      : undefined,
    goal: oneOf(['allOn', 'allOff']),
    ...maybe(() => ({ start: 'fixed', startLit: someLamps() }), 3),
    mostMoves: maybe(() => between(size + 3, 250), 3),
    restartKey: maybe(key, 4),
    hintKey: maybe(key, 4),
    color: color(),
    ...shown('{parLeft}'),
    cues: { hint: steps(1) },
  };
};
