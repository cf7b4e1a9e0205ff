/** Ready-made tunes and light patterns. Each is one step, which the owner can change like any other. */
import { designShape } from '../../design/schema/design';
import { kindIn, namesIn } from '../../design/schema/draft';
import { shapeAt } from '../../design/schema/shape';
import { parseRtttl, tuneOf } from './rtttl';

export interface StockStep {
  name: string;
  about: string;
  step: object;
}

const TUNES: [rtttl: string, about: string][] = [
  ['Fanfare:d=8,o=5,b=180:g,c6,e6,4g6,e6,2g6', 'For a box that opens.'],
  ['Well done:d=16,o=6,b=140:c,e,g,4c7', 'Short and bright, for a level won.'],
  ['Hello:d=8,o=5,b=160:e,a,4c#6', 'Three rising notes, for power on.'],
  ['Oh no:d=4,o=4,b=150:g,f#,f,2e.', 'Four sinking notes, for a mistake.'],
  ['Mystery:d=8,o=5,b=110:a4,c,e,4d#,p,e,c,2a4', 'Quiet suspense, for an intro.'],
  ['Tick tock:d=32,o=6,b=60:e,8p.,p,a5,8p.,p', 'One second of a clock, to loop.'],
  ['Ode to Joy:d=4,o=5,b=160:e,e,f,g,g,f,e,d,c,c,d,e,d.,8c,2c', 'Beethoven, 1824.'],
  ['Westminster chimes:d=4,o=5,b=100:e,g#,f#,2b4,e,f#,g#,2e', 'The bells of 1793.'],
];

export const stockTunes = (): StockStep[] =>
  TUNES.map(([rtttl, about]) => {
    const ringtone = parseRtttl(rtttl);
    return { name: ringtone.name, about, step: tuneOf(ringtone) };
  });

/** Keeps a pattern small enough for the chip, and short enough to watch. */
const MOST_LAMPS = 16;
const RAINBOW = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'];

const show = (lamps: string[], ms: number, more?: object): object => ({ do: 'show', lamps, ms, ...more });
const repeat = (times: number, steps: object[]): object => ({ do: 'repeat', times, steps });

/** A buzzer plays the role of a lamp too, but only a light has a brightness. */
const lightsIn = (draft: unknown): string[] =>
  namesIn(draft, 'lamp').filter((lamp) =>
    shapeAt(designShape, draft, ['parts', lamp.split('.')[0] ?? '', 'brightnessPercent']),
  );

/** Those that the box has the lamps for. */
export function stockPatterns(draft: unknown): StockStep[] {
  const lamps = lightsIn(draft).slice(0, MOST_LAMPS);
  const colored = lamps.filter((lamp) => kindIn(draft, lamp)?.tint !== undefined);
  const inTurn = (order: string[]): object[] => order.map((lamp) => show([lamp], 120));
  const everyOther = (first: number): object =>
    show(
      lamps.filter((_, index) => index % 2 === first),
      300,
    );
  const patterns: [isPossible: boolean, name: string, about: string, step: object][] = [
    [lamps.length > 0, 'Blink', 'All together, three times.', repeat(3, [show(lamps, 250, { gapMs: 250 })])],
    [
      lamps.length > 0,
      'Heartbeat',
      'Two quick beats and a rest.',
      repeat(2, [show(lamps, 80, { gapMs: 120 }), show(lamps, 80, { gapMs: 900 })]),
    ],
    [lamps.length > 1, 'Chase', 'One after the other.', repeat(3, inTurn(lamps))],
    [
      lamps.length > 2,
      'Back and forth',
      'To the last lamp and home again.',
      repeat(2, inTurn([...lamps, ...lamps.slice(1, -1).reverse()])),
    ],
    [
      lamps.length > 1,
      'Alternate',
      'Every other lamp, then the rest.',
      repeat(4, [everyOther(0), everyOther(1)]),
    ],
    [
      lamps.length > 1,
      'Fill up',
      'One more each time, until all are lit.',
      repeat(
        1,
        lamps.map((_, index) => show(lamps.slice(0, index + 1), 200)),
      ),
    ],
    [
      colored.length > 0,
      'Rainbow',
      'Through the colours.',
      repeat(
        2,
        RAINBOW.map((color) => show(colored, 200, { color })),
      ),
    ],
  ];
  return patterns
    .filter(([isPossible]) => isPossible)
    .map(([, name, about, step]) => ({ name, about, step }));
}
