import envPaths from 'env-paths';

/** Where Cachesmith keeps what is its own. */
export const dataFolder = (): string =>
  process.env.CACHESMITH_DATA_DIR || envPaths('cachesmith', { suffix: '' }).data;
