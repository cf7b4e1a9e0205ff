import { BOARDS } from '../../../src-core/design/boards';
import { OwnerError } from '../../../src-core/owner-error';
import { readTextFile } from '../../files/text-file';
import { type Program, upload, type UploadProgress } from '../../flashing/upload';
import { compileAndReport } from '../problems';
import { say, withProgress } from '../terminal';

interface FlashOptions {
  port: string;
  board?: Program['board'];
}

const STEP_LABELS: Record<UploadProgress['step'], string> = {
  connecting: 'Calling the board',
  saving: 'Saving what it holds',
  writing: 'Writing',
  verifying: 'Reading it back',
  starting: 'Starting it',
};

export async function flash(file: string, { port, board }: FlashOptions): Promise<void> {
  const program = await readProgram(file, board);
  const { backupPath } = await withProgress((show) =>
    upload({ port, program, onProgress: ({ step, fraction }) => show(STEP_LABELS[step], fraction) }),
  );
  say(`Uploaded ${file} to ${port}, and read it back without a fault.`);
  say(`What the board held before is saved in ${backupPath}`);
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
