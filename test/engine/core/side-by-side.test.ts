import { describe, expect, test } from 'vitest';
import { finderSection } from '../../../src-core/build/sheet/finder-cards';
import { built, problemsOf } from '../../support/boxes';
import { add, isLit, onPress, says, WIN } from '../../support/rules';
import { code, memory, play, sideBySide, SIGNALS, wires } from '../../support/side-by-side';

const CODE = code('code', 'cd', '1221');

test('two codes each keep their entry and their mistakes, and the touch that comes back is a symbol', () => {
  const first = code('A{mistakes}', 'ab', '121', { mistakesAllowed: 1, enterKey: 'e' });
  const { after } = play([first, code('B', 'cd', '2112', { enterKey: 'e' })]);
  expect(['b e a', 'd c', 'b', 'c d', 'a e', 'e', 'c'].map(after)).toEqual([
    'A1 1',
    'B 21',
    'A1 12',
    'B 2112',
    'choose',
    'choose',
    'B 21121',
  ]);
});

test('two sets of wires can be parted in turns', () => {
  const { after } = play([wires('wx', ''), wires('yz', '')]);
  expect(['w', 'y', 'x 300', 'z 300'].map(after)).toEqual(['wires 1 0', 'wires 1 0', 'choose', 'won']);
});

describe('wires that move while a memory game cannot be left', () => {
  test.each([
    ['count in their order', 'w x', 'wires 2 0'],
    ['are wrong in the wrong order', 'x w', 'failed'],
    ['are wrong even if put back', 'z +z', 'failed'],
  ])('%s', (_, moves, outcome) => {
    const { after } = play([memory({ sequence: 'fixed', fixedKeys: [...'ababa'] }), wires('wxy', 'z')]);
    expect(after(`a 300 ${moves}`)).toBe('level 1');
    expect(after('a b 100')).toBe(outcome);
  });
});

test('a memory game waits between levels, and goes on with its own sequence', () => {
  const { bench, after } = play([memory(), CODE]);
  function watchLevel(length) {
    bench.key('a').set(true);
    bench.chip.after(60, () => bench.key('a').set(false));
    return Array.from({ length }, () => {
      const showing = () => SIGNALS.find(({ lamp }) => isLit(bench, lamp))?.key;
      bench.runUntil(showing, 2000);
      const key = showing();
      bench.runUntil(() => !showing(), 2000);
      return key;
    }).join(' ');
  }
  const levels = [2, 3, 4].map((length) => {
    const seen = watchLevel(length);
    expect(after(`100 ${seen} 600`)).toBe('choose');
    after('c');
    return seen;
  });
  expect(levels.map((seen) => levels[2].startsWith(seen))).toEqual([true, true, true]);
  expect(after('')).toBe('code 111');
});

test('no touch of another stage escapes the time-out of a press', () => {
  const { after } = play([memory({ pressTimeoutMs: 600 }), CODE]);
  expect(['a c', '200 c', '300'].map(after)).toEqual(['level 1', 'level 1', 'failed']);
});

test("a stage's own rules start once, and hold only while it is played", () => {
  const rules = [{ when: 'start', steps: [add('n', 10)] }, onPress('a', add('n')), onPress('b', WIN)];
  const own = { puzzle: 'own', rules, cues: { intro: says('hello', 300), background: says('own {n}') } };
  const { after } = play([own, CODE], { counters: { n: {} } });
  expect(['a', '200 a', 'c', 'a', 'd d', 'b', 'c'].map(after)).toEqual([
    'hello',
    'own 11',
    'code 1',
    'own 12',
    'code 122',
    'choose',
    'code 1221',
  ]);
});

test('a box that goes in any order has none of its code', () => {
  const hasCode = (stageOrder) =>
    built(sideBySide([memory(), CODE], { stageOrder })).image.modules.some(({ name }) =>
      /side-by|late-moves/.test(name),
    );
  expect(['sideBySide', 'anyOrder'].map(hasCode)).toEqual([true, false]);
});

test.each([
  ['an enter key that is a key of another stage', { enterKey: 'a' }, /^This stage uses "a", .* stage 1/],
  ['a rule on a key of another stage', { rules: [onPress('b', says('hi'))] }, /^This stage uses "b"/],
  [
    'a background that decides',
    { cues: { background: [...says('hi'), { do: 'fail' }] } },
    /^The background begins/,
  ],
])('the checks refuse %s, but only side by side', (_, more, message) => {
  const errorsOf = (stageOrder) =>
    problemsOf(sideBySide([memory(), { ...CODE, ...more }], { stageOrder })).flatMap((problem) =>
      problem.severity === 'error' ? problem.message : [],
    );
  expect(['sideBySide', 'anyOrder'].map(errorsOf)).toEqual([[expect.stringMatching(message)], []]);
});

test("the checks refuse a stage's wire in the owner's secret", () => {
  const file = sideBySide([wires('wx', ''), CODE], { owner: { keys: ['e', 'w'] } });
  expect(problemsOf(file).map(({ message }) => message)).toContainEqual(
    expect.stringMatching(/^A move of "w" waits/),
  );
});

test("the finders' card tells how to leave a stage, and how a memory game goes on", () => {
  const card = JSON.stringify(finderSection(built(sideBySide([memory(), CODE])).design));
  expect(card).toMatch(/leave a puzzle half done.*waits after each level/);
});
