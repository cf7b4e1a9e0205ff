import { dialTopOf } from '../../../src-core/catalog/parts/roles';
import { DIALS, LAMPS, SCREENS, SPRINGY_KEYS, STAYING_KEYS } from './parts';

export const KEYS = [...SPRINGY_KEYS, ...STAYING_KEYS];

/** For each puzzle, a way to make up a stage. */
export function stageMakers(choices, parts, cues) {
  const { between, oneOf, oneIn, several, maybe, millis, word, shuffled } = choices;
  const key = (types = KEYS) => parts.take('key', types);
  const lamp = () => parts.take('lamp', LAMPS);
  const tone = () => (parts.share('voice', ['speaker']), between(150, 4000));
  const color = () => maybe(() => oneOf(['red', 'green', 'yellow', 'white', 'orange']));
  const forgiving = () => ({ mistakesAllowed: oneOf([0, 1, 3, 'any']) });
  const shown = (text) => maybe(() => ({ text, screen: parts.share('screen', SCREENS) }));

  function signals(least, most) {
    const [firstHz, isByEar] = [between(200, 900), oneIn(5)];
    return several(least, most, (at) => ({
      key: key(),
      ...(isByEar ? {} : { lamp: lamp(), color: color() }),
      toneHz: isByEar || oneIn(4) ? (tone(), Math.round(firstHz * 1.25 ** at)) : undefined,
    }));
  }

  function memory() {
    const own = signals(2, 5);
    const pace = () => ({ showMs: millis(80, 300, 2000), gapMs: millis(60, 200, 6000) });
    const rule = () => ({
      ...pace(),
      rounds: between(1, 3),
      firstLength: between(1, 2),
      lengthStep: between(0, 1),
      showStepMs: between(0, 100),
      gapStepMs: between(0, 100),
      leastGapMs: 60,
    });
    return {
      signals: own,
      sequence: oneOf(['fresh', 'growing', 'fixed']),
      fixedKeys: several(4, 6, () => oneOf(own).key),
      allowsRepeats: oneIn(2),
      ...(oneIn(2)
        ? { rule: rule() }
        : { levels: several(1, 3, () => ({ length: between(1, 4), ...pace() })) }),
      echoMs: millis(30, 300, 2000),
      pressTimeoutMs: oneIn(3) ? 'never' : between(500, 9000),
      cues: { ...cues.any('levelWon'), ...cues.quiet('yourTurn') },
    };
  }

  function lightsOut() {
    const layout = oneOf(['ring', 'line', 'grid', 'table']);
    const [columns, count] = [between(2, 4), between(3, 9)];
    const size = layout === 'grid' ? 2 * columns : count;
    const cells = several(size, size, () => ({ key: key(), lamp: lamp(), secondLamp: maybe(lamp, 8) }));
    const someLamps = () => shuffled(cells.map((cell) => cell.lamp)).slice(between(1, size - 1));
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
      cues: { hint: cues.steps(1) },
    };
  }

  function code() {
    const isOnDial = oneIn(3);
    const symbols = shuffled([...'0123456789ABCDEF'])
      .slice(0, between(2, isOnDial ? 16 : 5))
      .join('');
    const input = isOnDial
      ? { dial: parts.take('dial', DIALS), dialKey: maybe(key), restMs: millis(200, 600, 7000) }
      : { keys: [...symbols].map(() => key()) };
    const length = between(1, 5);
    const chord = !isOnDial && oneIn(4) ? `(${symbols.slice(0, 2)})` : '';
    const told = () => ({
      randomLength: between(1, 3),
      cues: {
        background: [
          { do: 'morse', text: '{code}', lamps: [lamp()], dotMs: between(60, 120) },
          { do: 'wait', ms: 2000 },
        ],
      },
    });
    const known = () => ({
      answers: several(1, 3, () => chord + word(symbols, length, length)),
      cues: cues.quiet('pressed', 'mistake'),
    });
    return {
      symbols,
      ...input,
      ...(oneIn(4) ? told() : known()),
      ...oneOf([() => ({}), () => ({ rolling: true }), () => ({ enterKey: key() })])(),
      clearKey: maybe(key, 4),
      ...shown('{entry}'),
      ...forgiving(),
    };
  }

  function pattern() {
    const keys = several(0, 4, (at) => ({
      key: key(at === 0 ? KEYS : [...KEYS, 'wire']),
      on: at === 0 || oneIn(2),
      lamp: maybe(lamp, 3),
    }));
    const dials = several(keys.length > 0 ? 0 : 1, 2, () => {
      const dial = parts.take('dial', DIALS);
      const top = dialTopOf(parts.all, dial);
      const isSensor = parts.typeOf(dial) === 'sensor';
      const measured = oneOf(isSensor ? ['asItIs', 'rise', 'fall'] : ['asItIs', 'rise']);
      const from = Math.ceil((top * (measured === 'asItIs' ? between(45, 90) : between(5, 30))) / 100);
      return { dial, measured, from, to: between(from + Math.floor(top / 30), 1000), lamp: maybe(lamp, 3) };
    });
    return { keys, dials, holdMs: millis(100, 1000, 7000), cues: cues.quiet('notReady') };
  }

  function wires() {
    const lead = () => ({ key: key(['wire', 'wire', ...STAYING_KEYS]), lamp: maybe(lamp, 3) });
    return {
      order: several(1, 4, lead),
      decoys: several(0, 2, lead),
      anyOrder: oneIn(2),
      wrongWire: oneOf(['endsGame', 'blocks']),
      flicker: maybe(() => ({ minMs: between(20, 300), maxMs: between(300, 2500) }), 3),
      cues: cues.quiet('notReady', 'blocked'),
    };
  }

  function journey() {
    if (!parts.has('gps')) parts.add('gps');
    const degrees = (most) => (between(-most * 1e5, most * 1e5) / 1e5).toFixed(5);
    return {
      places: several(1, 2, () => ({ at: `${degrees(89)}, ${degrees(179)}`, radiusM: between(5, 5000) })),
      tries: maybe(() => between(1, 250), 3),
      fixTimeoutMs: between(40_000, 300_000),
      cues: cues.any('arrived', 'noFix'),
    };
  }

  function quiz() {
    const keys = several(2, 4, () => key());
    const question = () => {
      const choices = several(2, keys.length, () => word('ABCDEF', 1, 8));
      return { question: `${word('abcdefgh ', 1, 40)}?`, choices, answer: between(1, choices.length) };
    };
    const screen = parts.share('screen', SCREENS);
    return {
      keys,
      screen,
      questions: several(1, 4, question),
      // So that each is read before the box sleeps.
      scrollMs: 50,
      ...forgiving(),
      cues: cues.any('right', 'mistake'),
    };
  }

  function knock() {
    const gapsMs = several(3, 7, () => millis(80, 400, 1500));
    const quietMs = Math.max(500, Math.ceil(1.5 * Math.max(...gapsMs))) + millis(0, 500, 7000);
    return {
      key: key(oneIn(2) ? ['piezo'] : KEYS),
      gapsMs,
      quietMs,
      tolerancePercent: between(5, 40),
      ...forgiving(),
      cues: cues.quiet('knocked'),
    };
  }

  return {
    memory,
    lightsOut,
    code,
    pattern,
    wires,
    journey,
    quiz,
    knock,
    morseEntry: () => ({
      key: key(),
      answer: word('ETANK7 ', 0, 2) + oneOf(['A', 'n']),
      quietMs: millis(1200, 2000, 7000),
      lamp: maybe(lamp),
      toneHz: maybe(tone),
      ...forgiving(),
    }),
    reaction: () => ({
      targets: signals(1, 4),
      hits: between(1, 4),
      withinMs: between(400, 2000),
      fasterMs: between(0, 1000),
      leastMs: between(300, 500),
      pauseMs: millis(100, 600, 7000),
      randomPauseMs: millis(0, 500, 3000),
      ...forgiving(),
    }),
    buzzWire: () => ({
      startKey: key(),
      wireKey: key(KEYS.filter((type) => type !== 'piezo')),
      finishKey: key(),
      lamp: maybe(lamp),
      touchMs: between(100, 5000),
      leastMs: millis(100, 1000, 7000),
      ...forgiving(),
    }),
  };
}
