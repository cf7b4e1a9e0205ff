import { InvalidArgumentError } from 'commander';
import { parsePath, type Path } from '../../src-core/design/path';

export interface Setting {
  path: Path;
  value: number | string;
}

/** Adds one `PATH=VALUE` to those before it. Whether the value suits its place is for the design to say. */
export function collectSetting(argument: string, earlier: Setting[] = []): Setting[] {
  const [, path, value] = /^([^=]+)=(.+)$/.exec(argument) ?? [];
  if (!path || !value) throw new InvalidArgumentError('Write it like stages.0.levels.0.gapMs=500.');
  return [
    ...earlier,
    { path: parsePath(path), value: /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value },
  ];
}

/** An unset shell variable leaves an empty argument, which must not come to mean "here". */
export function notEmpty(argument: string): string {
  if (argument === '') throw new InvalidArgumentError('It must not be empty.');
  return argument;
}
