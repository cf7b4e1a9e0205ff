/** What a test, made earlier, has to say about the design as it is now. */
import { valueAt } from '../../base/path';
import type { Design } from '../../design/schema/design';
import { findingsOf } from './diagnose';
import type { Finding } from './finding';
import { describeGps } from './gps';
import { carryOver, resultsOf, type Walk } from './walk';

export interface Report {
  verdict: string;
  /** With the results that still hold. */
  walk: Walk;
  /** How many checks were skipped, not reached, or made before their part was rewired. */
  untested: number;
  /** A mended one is a swap that the design has taken over. */
  findings: (Finding & { isMended: boolean })[];
  /** What the box has told of parts that work. */
  notes: string[];
}

export function reportOn(made: Walk, design: Design): Report {
  const walk = carryOver(made, design);
  const [atFirst, standing] = [findingsOf(made), findingsOf(walk)];
  const mended = atFirst.filter(({ swap }) =>
    swap?.every(({ path, value }) => valueAt(design, path) === value),
  );
  // A finding keeps its place in the list when it is mended.
  const placeOf = ({ message }: Finding): number => atFirst.findIndex((old) => old.message === message);
  const findings = [...mended, ...standing]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((finding) => ({ ...finding, isMended: mended.includes(finding) }));
  const untested = walk.checks.length - resultsOf(walk).length;
  const notes = resultsOf(walk).flatMap(({ check, answer }) =>
    answer.saw === 'it' && answer.gps ? describeGps(check.label, answer.gps) : [],
  );
  return { verdict: verdictOf(findings, untested, walk.checks.length), walk, untested, findings, notes };
}

function verdictOf(findings: Report['findings'], untested: number, checkCount: number): string {
  if (findings.some(({ isMended }) => !isMended)) return 'The wiring needs a look';
  if (findings.length > 0) return 'The swapped parts need another test';
  if (untested === checkCount) return 'Nothing has been tested';
  return untested > 0 ? 'The test is not finished' : 'Everything is wired as designed';
}
