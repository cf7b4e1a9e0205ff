/** The `random.ts` of each part, step and puzzle that has one, by the name that a design gives it. */
const files = import.meta.glob('../../../src-core/catalog/*/*/random.ts', { eager: true });

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

const makersIn = (list) =>
  Object.fromEntries(
    Object.entries(files)
      .map(([path, { makeRandom }]) => [...path.split('/').slice(-3, -1), makeRandom])
      .filter(([within]) => within === list)
      .map(([, folder, make]) => [camelCase(folder), make]),
  );

export const [PART_MAKERS, STEP_MAKERS, STAGE_MAKERS] = ['parts', 'steps', 'puzzles'].map(makersIn);
