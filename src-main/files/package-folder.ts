/** Where the files that come with Cachesmith are. */
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** This file lies at different depths in the sources and in the bundle. */
export function packageFolder(folder = import.meta.dirname): string {
  if (existsSync(join(folder, 'arduino-templates'))) return folder;
  if (dirname(folder) === folder) throw new Error('The package has no arduino-templates folder.');
  return packageFolder(dirname(folder));
}

export function isShippedExample(path: string): boolean {
  const examples = join(packageFolder(), 'resources', 'examples');
  return existsSync(path) && existsSync(examples) && dirname(realpathSync(path)) === realpathSync(examples);
}
