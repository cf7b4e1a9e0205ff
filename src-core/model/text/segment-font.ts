/**
 * What a seven-segment digit can show, by its lit segments: a is the top one, b to f follow clockwise, g is the
 * middle and p the point. K, M, V, W and X have no form that a finder would recognise.
 */
// prettier-ignore
const SEGMENTS: Record<string, string> = {
  0: 'abcdef', 1: 'bc', 2: 'abdeg', 3: 'abcdg', 4: 'bcfg', 5: 'acdfg', 6: 'acdefg', 7: 'abc', 8: 'abcdefg', 9: 'abcdfg',
  A: 'abcefg', B: 'cdefg', C: 'adef', D: 'abcdef', E: 'adefg', F: 'aefg', G: 'acdef', H: 'bcefg', I: 'ef', J: 'bcde',
  L: 'def', N: 'abcef', O: 'abcdef', P: 'abefg', Q: 'abcfg', R: 'abef', S: 'acdfg', T: 'defg', U: 'bcdef', Y: 'bcdfg',
  Z: 'abdeg',
  a: 'abcdeg', b: 'cdefg', c: 'deg', d: 'bcdeg', e: 'abdefg', f: 'aefg', g: 'abcdfg', h: 'cefg', i: 'e', j: 'cd',
  l: 'ef', n: 'ceg', o: 'cdeg', p: 'abefg', q: 'abcfg', r: 'eg', s: 'acdfg', t: 'defg', u: 'cde', y: 'bcdfg',
  z: 'abdeg',
  ' ': '', '-': 'g', _: 'd', '=': 'dg', '.': 'p', ':': 'p', "'": 'f', '"': 'bf', '?': 'abeg', '!': 'bp', '[': 'adef', ']': 'abcd',
  '°': 'abfg',
};

/** Segment a in bit 0, as a TM1638 takes it. */
export const SEGMENT_FONT = new Map(
  Object.entries(SEGMENTS).map(([character, lit]): [string, number[]] => [
    character,
    [[...lit].reduce((bits, segment) => bits | (1 << 'abcdefgp'.indexOf(segment)), 0)],
  ]),
);
