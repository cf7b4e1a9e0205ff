import { readTextFile } from './text-file';

/** The text of a design file, without a byte order mark. Refuses one over 1 MB before reading it. */
export const readDesignFile = (path: string): Promise<string> =>
  readTextFile(path, 'a design file (.box.json)');
