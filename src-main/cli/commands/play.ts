import { OwnerError } from '../../../src-core/base/owner-error';
import { formatPath } from '../../../src-core/base/path';
import { powerLines } from '../../../src-core/run/power/report';
import { conclusionOf, figuresOf } from '../../../src-core/run/test-play/findings';
import {
  FINDERS,
  type Grade,
  gradeOfProof,
  proveDesign,
  type Verdict,
} from '../../../src-core/run/test-play/prove-design';
import { readDesignFile } from '../../files/design-file';
import { compileAndReport } from '../problems';
import { say, withProgress } from '../terminal';

const MARKS: Record<Grade, string> = { passed: 'ok', warning: 'WARNING', failed: 'FAILED' };
const NAMES = Object.values(FINDERS);

export async function play(file: string): Promise<void> {
  const { design, image } = compileAndReport(file, await readDesignFile(file));
  const proof = await withProgress((show) => {
    const showNext = (done: number): void =>
      show(`${NAMES[done] ?? 'Nobody'} is playing`, done / NAMES.length);
    let done = 0;
    showNext(done);
    return Promise.resolve(proveDesign(design, image, () => showNext(++done)));
  });

  proof.verdicts.map(lineOf).forEach(say);
  say('');
  for (const { label, text } of figuresOf(design, proof)) say(`${label}: ${text}.`);
  say('');
  if (gradeOfProof(proof) === 'failed')
    throw new OwnerError(conclusionOf(proof), 'To watch what went wrong, open "Test play" in the studio.');
  powerLines(design).forEach(say);
  say('');
  say(conclusionOf(proof));
}

function lineOf({ finder, grade, text, path }: Verdict): string {
  return `${MARKS[grade].padEnd(8)}${FINDERS[finder]}: ${text}${path ? ` (${formatPath(path)})` : ''}`;
}
