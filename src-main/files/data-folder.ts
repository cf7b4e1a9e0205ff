import envPaths from 'env-paths';
import { writeWhole } from './write-whole';

/** Where Cachesmith keeps what is its own. */
export const dataFolder = (): string =>
  process.env.CACHESMITH_DATA_DIR || envPaths('cachesmith', { suffix: '' }).data;

/** For a file in that folder. Only the owner may read it, since a design or a backup holds the cache's answers. */
export const writeDataFile = (path: string, text: string): Promise<void> =>
  writeWhole(path, text, { isFixedPlace: true, makesFolders: true, mode: 0o600 });
