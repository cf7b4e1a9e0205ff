import { OwnerError } from '../../../src-core/base/owner-error';
import { BOARDS, DEFAULT_BOARD } from '../../../src-core/catalog/boards/list';
import { ringOf } from '../../../src-core/design/box/ring';
import { readTextFile } from '../../files/text-file';
import { BACKUP_SUFFIX } from '../../flashing/backups/store';
import { programFor } from '../../flashing/program';
import { type Program, upload } from '../../flashing/upload';
import { compileAndReport } from '../common/problems';
import { runUpload } from '../common/run-upload';
import { say } from '../common/terminal';
import { restore } from './restore';

interface FlashOptions {
  port: string;
  board?: Program['board'];
  number?: number;
  forgetTaught?: boolean;
}

export async function flash(file: string, options: FlashOptions): Promise<void> {
  const { port, forgetTaught: forgetsTaughtAnswer } = options;
  if (file.endsWith(BACKUP_SUFFIX)) return restore(file, { port });
  const { program, advice } = await readProgram(file, options);
  await runUpload(`Uploaded ${file} to ${port}`, (watching) =>
    upload({ port, program, forgetsTaughtAnswer, ...watching }),
  );
  if (advice) say(advice);
}

async function readProgram(
  file: string,
  { board, number }: FlashOptions,
): Promise<{ program: Program; advice?: string }> {
  const text = await readTextFile(file, 'a design or an Intel HEX file');
  if (/\.hex$/i.test(file) || text.trimStart().startsWith(':')) {
    if (number !== undefined)
      throw new OwnerError(
        'A HEX file cannot be given a number.',
        'Upload the design, or leave out --number.',
      );
    return { program: { board: board ?? DEFAULT_BOARD, hex: text } };
  }
  const { design, image } = compileAndReport(file, text);
  if (board && board !== design.board)
    throw new OwnerError(
      `The design is for an ${BOARDS[design.board].label}.`,
      'Change its "board", or leave out --board.',
    );
  const ring = ringOf(design);
  return {
    program: programFor({ design, image }, number),
    advice: ring && adviceFor(number ?? ring.number, ring.boards),
  };
}

function adviceFor(number: number, count: number): string {
  const next = number < count ? ` Plug in the next, and upload with --number ${number + 1}.` : '';
  return `This is board ${number} of ${count}: label it.${next}`;
}
