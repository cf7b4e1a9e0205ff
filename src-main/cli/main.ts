#!/usr/bin/env node
import { CommanderError } from 'commander';
import { OwnerError } from '../../src-core/base/owner-error';
import { defineCommandLine } from './command-line';
import { EXIT } from './common/exit-codes';
import { complain } from './common/terminal';

function report(error: unknown): number {
  // Commander has already said what it has to say, be it help or a complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
  if (error instanceof OwnerError) complain(error.message);
  else if (process.env.CACHESMITH_DEBUG) console.error(error);
  else complain(`Cachesmith met a fault of its own (${String(error)}). Set CACHESMITH_DEBUG=1 to see where.`);
  return EXIT.problem;
}

// A reader that leaves early, as `head` does, must not cut an upload short.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

// Not awaited: a part of the bundle that is loaded late imports this one, and would wait on it for ever.
defineCommandLine()
  .parseAsync()
  .catch((error: unknown) => (process.exitCode = report(error)));
