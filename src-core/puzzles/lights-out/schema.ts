import { z } from 'zod';
import { cue } from '../../cues/steps';
import { choice, color, described, listOf, partName, whole } from '../../design/fields';
import { textFields } from '../../screens/fields';
import { cuesOfStage, stageCues, stageFields } from '../stage';

export const FEWEST_CELLS = 3;
/** The engine keeps one bit for each. */
export const MOST_CELLS = 32;

const cell = z.strictObject({
  key: partName('key', 'Key', 'The key of this place.'),
  lamp: partName('lamp', 'Lamp', 'Its lamp.'),
  secondLamp: partName(
    'lamp',
    'Second lamp',
    'Another lamp or humming speaker that goes with it.',
  ).optional(),
});

const lampList = (title: string, help: string, min = 0): z.ZodArray<z.ZodString> =>
  listOf(partName('lamp', 'Lamp', ''), title, help, min, MOST_CELLS);

const tableRow = z.strictObject({
  key: partName('key', 'Key', 'The key of one of the places.'),
  flips: lampList('Flips', 'The lamps that it flips.', 1),
});

export const lightsOutSchema = described(
  z.strictObject({
    puzzle: z.literal('lightsOut'),
    ...stageFields,
    cells: listOf(
      described(cell, 'Place', ''),
      'Places',
      `${FEWEST_CELLS} to ${MOST_CELLS} keys, each with its lamp.`,
      1,
      MOST_CELLS,
    ),
    layout: choice('Layout', 'A key flips its own lamp and those of its neighbours.', {
      ring: 'A ring',
      line: 'A line',
      grid: 'A grid, row by row',
      table: 'My own table',
      boards: 'A ring of boards, one place each',
    }).default('ring'),
    columns: whole('Columns', 'For a grid: how many places there are in a row.', 2, 16, {
      suggested: 3,
    }).optional(),
    table: listOf(
      described(tableRow, 'Row', ''),
      'Table',
      'For your own table: which key flips what.',
      0,
      MOST_CELLS,
    ).prefault([]),
    goal: choice('Goal', 'What the finder must reach.', { allOn: 'All on', allOff: 'All off' }).default(
      'allOn',
    ),
    start: choice('Start', 'A random start always has a solution.', {
      random: 'Random each game',
      fixed: 'Always the same',
    }).default('random'),
    startLit: lampList('Lit at the start', 'For a start that is always the same.').prefault([]),
    sizes: listOf(
      whole('Size', '', FEWEST_CELLS, MOST_CELLS, { suggested: 5 }),
      'Sizes',
      'Each press of RESET moves on to the next of these, using so many of the places.',
      0,
      8,
    ).prefault([]),
    mostMoves: whole('Most moves', 'A finder who needs more has failed.', 1, 250, {
      suggested: 20,
    }).optional(),
    restartKey: partName('key', 'Restart key', 'Begins the puzzle again.').optional(),
    hintKey: partName('key', 'Hint key', 'Plays the hint cue.').optional(),
    hintOnlyWith: partName(
      'key',
      'Hints only with',
      'A jumper or switch that must be on for hints.',
    ).optional(),
    color: color('Colour', 'For lamps that can change colour.').optional(),
    ...textFields,
    lampsAsCapitals: described(
      z.boolean(),
      'Lamps as capitals',
      'Each letter of the text is a capital while its lamp is on.',
    ).default(false),
    cues: cuesOfStage({
      ...stageCues,
      hint: cue('Hint', 'Plays at the hint key. A text with {hint} names a key to press.').prefault([]),
    }).prefault({}),
  }),
  'Lights-out',
  'Each key flips several lamps, and the finder must get them all on or all off.',
);

export type LightsOutStage = z.output<typeof lightsOutSchema>;
