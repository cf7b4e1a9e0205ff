/** What most small designs of the tests are made of. */
const partsOfType = (type) => (pins) =>
  Object.fromEntries(Object.entries(pins).map(([name, pin]) => [name, { type, pin }]));

/** Parts from their names and pins, as in `buttons({ go: 'D2' })`. */
export const [buttons, leds] = ['button', 'led'].map(partsOfType);

export const OPEN = { do: 'open', lock: 'latch' };

/** A cue that lights one lamp. */
export const lit = (lamp, ms = 60_000) => [{ do: 'show', lamps: [lamp], ms }];
