import { BOARDS } from '../../../src-core/design/boards';
import { OwnerError } from '../../../src-core/owner-error';
import { readTextFile } from '../../files/text-file';
import { BACKUP_SUFFIX } from '../../flashing/backups/store';
import { type Program, upload } from '../../flashing/upload';
import { compileAndReport } from '../problems';
import { runUpload } from '../run-upload';
import { restore } from './restore';

interface FlashOptions {
  port: string;
  board?: Program['board'];
}

export async function flash(file: string, { port, board }: FlashOptions): Promise<void> {
  if (file.endsWith(BACKUP_SUFFIX)) return restore(file, { port });
  const program = await readProgram(file, board);
  await runUpload(`Uploaded ${file} to ${port}`, (watching) => upload({ port, program, ...watching }));
}

async function readProgram(file: string, board: FlashOptions['board']): Promise<Program> {
  const text = await readTextFile(file, 'a design or an Intel HEX file');
  if (/\.hex$/i.test(file) || text.trimStart().startsWith(':')) return { board: board ?? 'uno', hex: text };
  const { design, image } = compileAndReport(file, text);
  if (board && board !== design.board)
    throw new OwnerError(
      `The design is for an ${BOARDS[design.board].label}.`,
      'Change its "board", or leave out --board.',
    );
  return { board: design.board, image };
}
