import { LAMPS, SCREENS } from './parts';

const FINAL = '{final}';
const TEXTS = [
  'HELLO',
  'Tür öffnet',
  '{level} - {score}',
  'Find {finder}',
  '{timeLeft}',
  'A long line to scroll',
  FINAL,
];

/** Cues have lamps of their own, so that they do not hide what a puzzle shows. */
export function cueMaker(choices, parts) {
  const { between, oneOf, oneIn, several, maybe, millis, word } = choices;
  let ownLamps;
  const lamp = () => oneOf((ownLamps ??= several(1, 2, () => parts.take('lamp', LAMPS))));
  const color = () => maybe(() => oneOf(['red', 'green', 'yellow', 'white', '#c08040']));
  const voice = () => parts.share('voice', ['speaker']);
  const sound = () => maybe(() => ({ toneHz: between(31, 8000), voice: voice() }), 3);
  const text = () =>
    maybe(
      () => ({ text: oneOf(TEXTS), screen: parts.share('screen', SCREENS), scrollMs: between(50, 400) }),
      4,
    );

  const light = () => ({
    do: 'show',
    lamps: [lamp()],
    color: color(),
    ms: millis(1, 400),
    gapMs: between(0, 200),
  });
  const plain = [
    () => ({ ...light(), ...sound(), ...text() }),
    () => ({ do: 'wait', ms: millis(0, 500, 7000) }),
    () => ({ ...light(), ms: maybe(() => between(1, 900)), until: oneOf(['press', 'change']) }),
    () => ({
      do: 'tune',
      voice: voice(),
      gapMs: between(0, 50),
      notes: several(1, 4, () => ({ toneHz: maybe(() => between(31, 8000)), ms: between(1, 200) })),
    }),
    () => ({
      do: 'morse',
      text: word('ETAN5 ', 1, 2) + 'E',
      lamps: [lamp()],
      dotMs: between(20, 60),
      ...sound(),
    }),
    () => ({
      do: 'blinks',
      text: word('123', 1, 2),
      lamps: [lamp()],
      flashMs: between(50, 99),
      pauseMs: 100,
    }),
  ];
  const nested = [
    (depth) => ({ do: 'repeat', times: between(1, 3), steps: steps(1, depth + 1) }),
    (depth) => ({ do: 'if', [oneOf(['atLeast', 'atMost'])]: between(1, 3), steps: steps(1, depth + 1) }),
  ];
  const steps = (least, depth = 0) =>
    several(least, 2, () => oneOf(depth < 2 && oneIn(4) ? nested : plain)(depth));

  const withoutFinal = (cue) => JSON.parse(JSON.stringify(cue).replaceAll(FINAL, '{games}'));

  return {
    /** Each of these cues, or nothing where it keeps its default. None gives the prize away. */
    any: (...names) =>
      Object.fromEntries(names.map((name) => [name, maybe(() => withoutFinal(steps(0)), 3)])),
    /** For those that play during a puzzle. */
    quiet: (...names) => Object.fromEntries(names.map((name) => [name, maybe(() => [light()], 3)])),
    steps,
    lamp,
  };
}
