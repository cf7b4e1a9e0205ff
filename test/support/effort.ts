/** How hard the tests try. `npm test -- --thorough` tries harder, and `SEED=5` tries other cases. */
export const IS_THOROUGH = Boolean(process.env.THOROUGH);
export const SEED = Number(process.env.SEED ?? 1);

const THOROUGH_FACTOR = 25;

/** Settings for fast-check. */
export const seeded = (usualRuns) => ({
  seed: SEED,
  numRuns: IS_THOROUGH ? THOROUGH_FACTOR * usualRuns : usualRuns,
});
