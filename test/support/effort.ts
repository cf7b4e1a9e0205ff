/** How hard the tests try. `npm test -- --long` tries harder, and `SEED=5` tries other cases. */
export const IS_LONG_RUN = Boolean(process.env.LONG_RUN);
export const SEED = Number(process.env.SEED ?? 1);

const LONG_RUN_FACTOR = 25;

/** Settings for fast-check. */
export const seeded = (quickRuns) => ({
  seed: SEED,
  numRuns: IS_LONG_RUN ? LONG_RUN_FACTOR * quickRuns : quickRuns,
});
