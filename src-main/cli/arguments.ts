import { InvalidArgumentError } from 'commander';
import { parsePath } from '../../src-core/base/path';
import type { Tweak } from '../../src-core/run/link/compare';

/** Adds one `PATH=NUMBER` to those before it. Whether the number suits its place is for the design to say. */
export function collectTweak(argument: string, earlier: Tweak[] = []): Tweak[] {
  const [, path, value] = /^([^=]+)=(-?\d+(?:\.\d+)?)$/.exec(argument) ?? [];
  if (!path) throw new InvalidArgumentError('Give a place and a number, like stages.0.levels.0.gapMs=500.');
  return [...earlier, { path: parsePath(path), value: Number(value) }];
}

export interface CounterSetting {
  name: string;
  value: number;
}

/** Adds one `NAME=NUMBER` to those before it. */
export function collectCounterSetting(argument: string, earlier: CounterSetting[] = []): CounterSetting[] {
  const [, name, value] = /^([^=]+)=(-?\d+)$/.exec(argument) ?? [];
  if (!name) throw new InvalidArgumentError('Give a name and a whole number, like visits=99.');
  return [...earlier, { name, value: Number(value) }];
}

/** An unset shell variable leaves an empty argument, which must not come to mean "here". */
export function notEmpty(argument: string): string {
  if (argument === '') throw new InvalidArgumentError('It must not be empty.');
  return argument;
}

export function boardNumber(argument: string): number {
  if (!/^[1-9]\d{0,2}$/.test(argument)) throw new InvalidArgumentError('Give a whole number, from 1.');
  return Number(argument);
}
