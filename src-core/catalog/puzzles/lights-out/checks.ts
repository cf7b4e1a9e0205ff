import type { Path } from '../../../base/path';
import { oneOf, quote } from '../../../base/wording';
import type { Parts } from '../../../model/box/parts';
import type { BoxSettings } from '../../../model/playing/bench';
import { error, type Problem, setTo } from '../../../model/schema/problem';
import { firstScreenOf, kindOfEnd, screenIn } from '../../parts/roles';
import { checkNoneRepeated } from '../shared/repeated';
import { flipsOf, MOST_IDLE_SETS, sizesOf, wrongAtStart } from './panels';
import { FEWEST_CELLS, type LightsOutStage } from './schema';
import { membersOf, Solver } from './solver';

export function checkLightsOut(stage: LightsOutStage, path: Path, parts: Parts): Problem[] {
  const at = (...steps: Path): Path => [...path, ...steps];
  const inCells = (field: 'key' | 'lamp' | 'secondLamp'): { name?: string; path: Path }[] =>
    stage.cells.map((cell, index) => ({ name: cell[field], path: at('cells', index, field) }));
  const helpKeys = (['restartKey', 'hintKey', 'hintOnlyWith'] as const).map((field) => ({
    name: stage[field],
    path: at(field),
  }));
  const inShape = [
    ...checkNoneRepeated([...inCells('key'), ...helpKeys]),
    ...checkNoneRepeated([...inCells('lamp'), ...inCells('secondLamp')]),
    ...checkLayout(stage, at),
    ...checkLampNames(stage, at),
  ];
  if (inShape.length > 0) return inShape;

  const [unsolvable] = sizesOf(stage).flatMap((size) => checkSolutions(stage, size, at) ?? []);
  const problems = [...(unsolvable ? [unsolvable] : []), ...checkCapitals(stage, at, parts)];
  if (stage.hintKey !== undefined && stage.cues.hint.length === 0) {
    const fix = setTo('Show the key to press', at('cues', 'hint'), [
      { do: 'show', text: 'PrESS {hint}', ms: 1000 },
    ]);
    problems.push(
      error(at('hintKey'), 'The hint key does nothing, since the hint cue is empty. Add a step to it.', fix),
    );
  }
  return problems;
}

type At = (...steps: Path) => Path;

function checkLayout({ layout, cells, columns, sizes, table }: LightsOutStage, at: At): Problem[] {
  if (layout === 'boards') {
    return cells.length === 1
      ? []
      : [error(at('cells'), 'Each board of a ring has one place. Remove the others.')];
  }
  if (cells.length < FEWEST_CELLS)
    return [error(at('cells'), `Lights-out needs ${FEWEST_CELLS} places at least. Add more.`)];
  if (sizes.length > 0 && layout !== 'ring' && layout !== 'line') {
    return [
      error(
        at('sizes'),
        'Only a ring or a line can change its size. Remove the sizes.',
        setTo('Remove them', at('sizes'), undefined),
      ),
    ];
  }
  if (sizes.some((size) => size > cells.length)) {
    return [
      error(
        at('sizes'),
        `There are only ${cells.length} places, so no size can be larger. Lower it, or add places.`,
      ),
    ];
  }
  if (layout === 'grid' && (columns === undefined || cells.length % columns !== 0)) {
    return [error(at('columns'), `Give a number of columns that the ${cells.length} places fill evenly.`)];
  }
  if (layout !== 'table') return [];

  const rows = table.map(({ key }, index) => ({ name: key, path: at('table', index, 'key') }));
  const rowless = cells
    .filter((cell) => !table.some(({ key }) => key === cell.key))
    .map(({ key }) => quote(key));
  return [
    ...checkNoneRepeated(rows),
    ...rows
      .filter(({ name }) => !cells.some(({ key }) => key === name))
      .map(({ name, path }) => error(path, `${quote(name)} is not the key of a place. Choose one that is.`)),
    ...(rowless.length > 0
      ? [error(at('table'), `The table has no row for ${oneOf(rowless.slice(0, 8))}. Add one for each.`)]
      : []),
  ];
}

function checkLampNames({ cells, table, startLit, layout, start }: LightsOutStage, at: At): Problem[] {
  const lists = [
    ...(start === 'fixed' ? [{ lamps: startLit, path: at('startLit') }] : []),
    ...(layout === 'table'
      ? table.map(({ flips }, index) => ({ lamps: flips, path: at('table', index, 'flips') }))
      : []),
  ];
  return lists.flatMap(({ lamps, path }) =>
    lamps.flatMap((name, index) =>
      cells.some(({ lamp }) => lamp === name)
        ? []
        : error([...path, index], `${quote(name)} is not the lamp of a place. Choose one that is.`),
    ),
  );
}

function checkSolutions(stage: LightsOutStage, size: number, at: At): Problem | undefined {
  const solver = new Solver(flipsOf(stage, size));
  if (solver.idleSets.length > MOST_IDLE_SETS) {
    const counts = `${2 ** solver.idleSets.length} solutions, and the box can try only ${2 ** MOST_IDLE_SETS}`;
    const message = `Every start has ${counts} to find par and hints at once. Make the keys differ more in what they flip.`;
    return error(at(stage.layout === 'table' ? 'table' : 'layout'), message);
  }

  const wrong = wrongAtStart(stage, size);
  const keys = solver.shortest(wrong ?? 0);
  const random = setTo('Start at random', at('start'), 'random');
  const withSize = stage.sizes.length > 0 ? ` with ${size} places` : '';
  if (wrong === 0)
    return error(
      at('startLit'),
      `This start is already solved${withSize}. Change the lamps that are lit.`,
      random,
    );
  if (keys === undefined)
    return error(
      at('startLit'),
      `This start has no solution${withSize}. Change the lamps that are lit.`,
      random,
    );

  // A random start may need a press of every key that makes a difference.
  const needed = wrong === undefined ? size - solver.idleSets.length : membersOf(keys).length;
  if (stage.mostMoves === undefined || stage.mostMoves >= needed) return undefined;
  const fix = setTo(`Allow ${needed}`, at('mostMoves'), needed);
  return error(
    at('mostMoves'),
    `A game can take ${needed} moves, so a perfect finder could fail. Allow more.`,
    fix,
  );
}

function checkCapitals(
  { lampsAsCapitals, text = '', screen, cells }: LightsOutStage,
  at: At,
  parts: Parts,
): Problem[] {
  if (!lampsAsCapitals) return [];
  if (text.length !== cells.length || !/^[a-z]+$/.test(text)) {
    return [
      error(
        at('text'),
        `To show the lamps, the text must be ${cells.length} small letters, one for each place.`,
      ),
    ];
  }
  const font = screenIn(parts, screen).kind?.font;
  const alike = [...new Set(text)].filter((letter) => {
    const [small, capital] = [font?.get(letter), font?.get(letter.toUpperCase())];
    return small && String(small) === String(capital ?? small);
  });
  if (alike.length === 0) return [];
  return [
    error(
      at('text'),
      `On this screen ${oneOf(alike.map(quote))} looks the same as its capital. Choose another word.`,
    ),
  ];
}

export function checkSpots(stage: LightsOutStage, path: Path, { parts }: BoxSettings): Problem[] {
  if (!stage.text || stage.lampsAsCapitals) return [];
  const screen = stage.screen ?? firstScreenOf(parts) ?? '';
  const hasItsLamps = stage.cells.some(({ lamp }) => lamp.startsWith(`${screen}.`));
  if (!hasItsLamps || !kindOfEnd(parts, screen)?.textCoversLamps) return [];
  const place = [...path, 'text'];
  const message = `This text would cover the spots of ${quote(screen)}, which are the puzzle's lamps. Remove it, or use another screen.`;
  return [error(place, message, setTo('Remove the text', place, undefined))];
}
