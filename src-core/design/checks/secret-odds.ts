/** How hard it is to hit on a sequence of keys that are in plain sight. */

/** Whether the presses so far lead to this one: in equal steps across the keys, or as they went before. */
function isPredictable(presses: readonly number[], at: number): boolean {
  const [before, last, next] = [presses[at - 2], presses[at - 1], presses[at]];
  if (before === undefined || last === undefined || next === undefined) return false;
  const wentSoBefore = presses
    .slice(0, at - 1)
    .some((key, index) => key === last && presses[index + 1] === next);
  return next - last === last - before || wentSoBefore;
}

/**
 * One in so many, for the luckier of two finders. One presses at random. The other plays patterns, such as
 * 11111, 12345 or 12121, and at each press is as likely to keep to one as to leave it.
 */
export function oddsOfSecret(secret: readonly string[], keys: readonly string[]): number {
  const presses = secret.map((key) => keys.indexOf(key));
  const byPattern = presses.reduce(
    (odds, _, at) => odds * (at === 0 ? keys.length : isPredictable(presses, at) ? 2 : 2 * keys.length),
    1,
  );
  return Math.min(keys.length ** secret.length, byPattern);
}
