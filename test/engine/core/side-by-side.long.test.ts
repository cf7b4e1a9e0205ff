import { describe, expect, test } from 'vitest';
import { tap } from '../../support/boxes';
import { lit } from '../../support/pieces';
import {
  add,
  every,
  FAIL,
  forever,
  go,
  isLit,
  onChange,
  onPress,
  onStart,
  says,
  wait,
  WIN,
} from '../../support/rules';
import { code, memory, play, SIGNALS, wires } from '../../support/side-by-side';

const CODE = code('code', 'de', '12211221');
const COUNTING = { counters: { n: {} } };
const own = (rules, more = {}) => ({
  puzzle: 'own',
  rules,
  ...more,
  cues: { background: says('own {n}'), ...more.cues },
});
const onRelease = (key, ...steps) => ({ when: 'release', keys: [key], steps });

describe('lamps', () => {
  const cells = [...SIGNALS, { key: 'c', lamp: 'three' }];
  const LIGHTS = {
    puzzle: 'lightsOut',
    layout: 'line',
    cells,
    start: 'fixed',
    startLit: ['one'],
    text: 'moves {moves}',
  };
  const seen = ({ after, lamps }, moves) => moves.map((move) => `${after(move)} ${lamps()}`);

  test('of lights-out stay lit, so the press that comes back is a move', () => {
    expect(seen(play([LIGHTS, CODE]), ['a', 'a', 'd', 'b'])).toEqual([
      'moves 0 100',
      'moves 1 010',
      'code 1 010',
      'moves 2 101',
    ]);
  });

  test('that another stage uses go dark, so that press only brings them back', () => {
    const flashing = { ...CODE, cues: { pressed: lit('three', 10) } };
    expect(seen(play([LIGHTS, flashing]), ['a a', 'd', 'b'])).toEqual([
      'moves 1 010',
      'code 1 000',
      'moves 1 010',
    ]);
  });

  test('show the wires that are whole, and then only the progress', () => {
    const order = [
      { key: 'w', lamp: 'one' },
      { key: 'x', lamp: 'two' },
    ];
    const box = play([{ ...wires('', ''), order, progressLamp: 'three' }, CODE]);
    expect(seen(box, ['w', 'd', 'x 300'])).toEqual(['wires 1 0 010', 'code 1 010', 'choose 001']);
  });

  test('show what is right of a pattern, which is held to its end', () => {
    const keys = [
      { key: 'w', on: false, lamp: 'one' },
      { key: 'x', on: false, lamp: 'two' },
    ];
    const box = play([
      { puzzle: 'pattern', keys, holdMs: 500, cues: { background: says('set {score}') } },
      CODE,
    ]);
    expect(seen(box, ['w', 'd', 'x d', '300'])).toEqual([
      'set 1 100',
      'code 1 100',
      'set 2 110',
      'choose 000',
    ]);
  });
});

test('buttons of a pattern that went down while the box was busy count as soon as it can turn', () => {
  const pattern = {
    puzzle: 'pattern',
    keys: [{ key: 'd' }, { key: 'e' }],
    holdMs: 300,
    progressLamp: 'three',
  };
  const { bench, after, lamps } = play([code('', 'ab', '1', { cues: { won: says('good', 500) } }), pattern]);
  after('a');
  for (const key of 'de') bench.key(key).set(true);
  expect(['200', '700'].map((ms) => `${after(ms)} ${lamps()}`)).toEqual(['good 000', 'won 001']);
});

test('a quiz asks the question that was reached, and the press that comes back is no answer', () => {
  const questions = ['Oak?', 'Ash?'].map((question) => ({ question, choices: ['y', 'n'], answer: 1 }));
  const { after } = play([{ puzzle: 'quiz', keys: ['a', 'b'], questions }, CODE]);
  expect(['b', 'a', 'd', 'b', 'a'].map((move) => after(move).slice(0, 4))).toEqual([
    'Oak?',
    'Ash?',
    'code',
    'Ash?',
    'choo',
  ]);
});

test('a random code is the same on coming back, though another has been dealt since', () => {
  const random = (keys) => code('', keys, '', { answers: undefined, randomLength: 12, text: '{code}' });
  const [first, second, again] = ['a', 'd', 'a'].map(play([random('ab'), random('de')]).after);
  expect([second === first, again]).toEqual([false, first]);
});

describe('a stage cannot be left', () => {
  const busy = { cues: { background: says('busy') } };

  test.each([
    [
      'in a rhythm',
      { puzzle: 'knock', key: 'a', gapsMs: [200, 400, 200], quietMs: 600, ...busy },
      'a a a',
      '400',
    ],
    [
      'in a Morse word',
      { puzzle: 'morseEntry', key: 'a', answer: 'K', quietMs: 1000, ...busy },
      'a a',
      '800',
    ],
    [
      'while a target is lit',
      { puzzle: 'reaction', targets: SIGNALS, randomPauseMs: 0, ...busy },
      'a 600',
      '700',
    ],
    ['while a wrong code awaits its verdict', code('', 'ab', '11', { text: 'busy' }), 'b b', '1400'],
  ])('%s', (_, stage, moves, waitMs) => {
    expect([`${moves} d`, waitMs].map(play([stage, CODE]).after)).toEqual(['busy', 'failed']);
  });

  test('while a wrong wire blocks it', () => {
    const { after } = play([wires('wx', 'z', { wrongWire: 'blocks' }), CODE]);
    expect(['w z d', '+z d'].map(after)).toEqual(['wires 2 1', 'code 1']);
  });

  test('in a cue that has yet to count', () => {
    const mistake = [...says('wrong', 500), add('n')];
    const { after } = play(
      [
        code('', 'ab', '1', { enterKey: 'c', mistakesAllowed: 1, cues: { mistake } }),
        own([onPress('d', WIN)]),
      ],
      COUNTING,
    );
    expect(['b b c d', '300 d'].map(after)).toEqual(['wrong', 'own 1']);
  });

  test('with a button down that a rule waits for', () => {
    const { bench, after } = play([own([onRelease('a', add('n')), onPress('b', WIN)]), CODE], COUNTING);
    bench.key('a').set(true);
    expect(after('100 d')).toBe('own 0');
  });
});

test('a single knock does not hold the finder, since a press on another key may have made it', () => {
  const { after } = play([{ puzzle: 'knock', key: 'a', gapsMs: [200, 400, 200] }, CODE]);
  expect(after('a d a e')).toBe('code 12');
});

test('a reaction game keeps its hits, and the press that comes back is not too early', () => {
  const stage = {
    puzzle: 'reaction',
    targets: SIGNALS,
    randomPauseMs: 0,
    cues: { background: says('hits {score}') },
  };
  const { bench, after } = play([stage, CODE]);
  after('a 500');
  tap(bench, SIGNALS.find(({ lamp }) => isLit(bench, lamp)).key);
  expect(['d 2000', 'a'].map(after)).toEqual(['code 1', 'hits 1']);
});

test('a buzz wire that is left on the way keeps its touches, and must start again', () => {
  const cues = { background: says('{score} {mistakes}') };
  const stage = {
    puzzle: 'buzzWire',
    startKey: 'a',
    wireKey: 'b',
    finishKey: 'c',
    leastMs: 500,
    mistakesAllowed: 3,
    cues,
  };
  expect(['a b', 'd 500 b c', 'a', '500 c'].map(play([stage, CODE]).after)).toEqual([
    '1 1',
    'code 1',
    '1 1',
    'choose',
  ]);
});

describe('time limits', () => {
  const timed = (name, keys, ms) => code(`${name} {timeLeft}`, keys, '12211221', { timeLimit: { ms } });

  test('of a stage run only while it is played', () => {
    const { after } = play([timed('A', 'ab', 3000), timed('B', 'de', 9000)]);
    expect(['a 1000', 'd 3000', 'b', '1700'].map(after)).toEqual([
      'A 0:02 1',
      'B 0:06 1',
      'A 0:02 12',
      'failed',
    ]);
  });

  test('of the box run through every stage', () => {
    const { after } = play([code('A', 'ab', '121'), CODE], { timeLimit: { ms: 2000 } });
    expect(['a 500', 'd 500', '300'].map(after)).toEqual(['A 1', 'code 1', 'failed']);
  });
});

describe('after a failure', () => {
  const retrying = { afterFailure: 'retryStage', timeLimit: { ms: 9000 } };

  test('that starts the box over, nothing is left half done', () => {
    expect(['d e', 'z', '+z 900 e'].map(play([CODE, wires('wx', 'z')]).after)).toEqual([
      'code 12',
      'failed',
      'code 2',
    ]);
  });

  test('the others stay as they are, and the stage has no second intro and no new time', () => {
    const cues = {
      intro: says('hello', 100),
      notReady: says('put back'),
      background: says('wires {timeLeft}'),
    };
    const { after } = play([CODE, wires('wx', 'z', { ...retrying, cues })], { cues: { choosing: [] } });
    expect(['d e', 'w 1500 z', '300', 'e', '+w +z 600 w'].map(after)).toEqual([
      'code 12',
      'failed',
      'put back',
      'code 122',
      'wires 0:08',
    ]);
  });

  test('a memory game waits for a touch', () => {
    const { after, lamps } = play([
      memory({ ...retrying, sequence: 'fixed', fixedKeys: [...'ababa'] }),
      CODE,
    ]);
    expect(['a 300 b', '1000', 'b'].map(after)).toEqual(['failed', 'choose', 'level 1']);
    expect([lamps(), after('1100 a b 500')]).toEqual(['000', 'choose']);
  });
});

test('wires that were left parted can be put back while another stage is played', () => {
  const { bench, after } = play([CODE, wires('wx', '')]);
  bench.key('x').set(false);
  bench.restart('power');
  expect(['500 d w', '+w +x 600', 'w'].map(after)).toEqual(['code 1', 'code 1', 'wires 1 0']);
});

describe('wires that move unseen', () => {
  const FIXED = memory({ sequence: 'fixed', fixedKeys: [...'ababa'], pressTimeoutMs: 'never' });

  test('are wrong if they part at once', () => {
    const { bench, after } = play([FIXED, wires('wx', '')]);
    after('a 300');
    bench.key('w').set(false);
    expect(after('20 x a b 100')).toBe('failed');
  });

  test('leave the right state behind, however many they are', () => {
    const { after } = play([FIXED, wires('wxy', '')]);
    expect(after(`a 300 ${'w +w '.repeat(10)} w x a b 800`)).toBe('wires 2 0');
  });

  test('reach the rules of their stage, the first one too', () => {
    const stage = own([onRelease('w', add('n')), onRelease('x', add('n', 10)), onPress('c', WIN)]);
    expect(['a 300 w +w w x', 'a b 400'].map(play([FIXED, stage], COUNTING).after)).toEqual([
      'level 1',
      'own 12',
    ]);
  });
});

describe('the rules of a stage that is left', () => {
  const turning = (...rules) => play([own([onPress('a', []), onPress('c', WIN), ...rules]), CODE], COUNTING);

  test('give their verdict first', () => {
    expect(turning(onPress('b', says('no', 5000), FAIL)).after('a b d')).toBe('failed');
  });

  test('wait, and a time-out that has passed comes on the return', () => {
    expect(['a d 1000', 'a'].map(turning(onStart(wait(600), FAIL)).after)).toEqual(['code 1', 'failed']);
  });

  test('go on with a loop, which is dark meanwhile', () => {
    const { after, lamps } = turning(onStart(forever(lit('one', 100))));
    expect(['a', 'd', 'a'].map((move) => after(move) && lamps())).toEqual(['100', '000', '100']);
  });

  test('leave room for the loop of another stage', () => {
    const looping = (key, lamp) =>
      own([onPress(key, []), onPress(key === 'a' ? 'b' : 'e', WIN), onStart(forever(lit(lamp, 100)))]);
    const { after, lamps } = play([looping('a', 'one'), looping('d', 'two')], COUNTING);
    expect(['a', 'd', 'a', 'd'].map((move) => after(move) && lamps())).toEqual(['100', '010', '100', '010']);
  });

  test('keep their rhythm, however often the finder turns', () => {
    expect(turning(every(500, add('n'))).after('a d a e a e a d a')).toBe('own 2');
  });

  test('take no value that comes back for a change', () => {
    const stage = {
      ...wires('wxy', ''),
      rules: [onChange('wiresParted', add('n'))],
      cues: { background: says('{n}') },
    };
    expect(play([stage, code('', 'de', '1221')], COUNTING).after('w d x')).toBe('2');
  });

  test.each([
    ['a step begins it anew', [onPress('e', go('stage-1'))], 'e'],
    ['the game starts over', [onPress('e', FAIL)], 'e 400 a'],
  ])('are dropped when %s', (_, rules, moves) => {
    const first = own([onPress('a', WIN), onStart(wait(2000), add('n'))]);
    const { after } = play([first, own([onPress('d', []), ...rules])], COUNTING);
    expect([`a ${`d ${moves} `.repeat(6)}`, '2000'].map(after)).toEqual(['own 0', 'own 1']);
  });
});
