/** Opens a design file that is dropped anywhere on the window. */
import './dropping.css';
import { readDesign } from '../../src-core/design/file/read-design';
import { LARGEST_FILE_BYTES } from '../../src-core/design/file/syntax';
import type { OpenedFile } from '../../src-core/studio/contract/contract';
import { openDropped } from '../host/host';
import { commitTyping } from '../widgets/committed-input';
import { isDialogOpen } from '../widgets/dialog';
import { attempt } from '../widgets/notice';
import { adopt, mayLeaveDesign } from './file-actions';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
const invite = (isInviting: boolean): boolean => document.body.classList.toggle('takes-drop', isInviting);

export function takeDroppedFiles(): void {
  const listen = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => unknown): void => {
    const take = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      // Or the browser would show the file in place of the studio.
      event.preventDefault();
      event.stopPropagation();
      act(event);
    };
    window.addEventListener(type, take, { capture: true });
  };
  listen('dragover', () => invite(!isDialogOpen()));
  listen('dragleave', ({ relatedTarget }) => relatedTarget ?? invite(false));
  listen('drop', ({ dataTransfer }) => {
    invite(false);
    const file = dataTransfer?.files[0];
    if (file && !isDialogOpen()) void attempt(() => open(file), 'open');
  });
}

async function open(file: File): Promise<void> {
  if (!/\.json$/i.test(file.name)) throw new Error(`${file.name} is not a design. Drop a .box.json file.`);
  if (file.size > LARGEST_FILE_BYTES)
    throw new Error(`${file.name} is larger than 1 MB, which no design is. Drop a .box.json file.`);
  commitTyping();
  if (await mayLeaveDesign()) adopt((await openDropped(file)) ?? (await copyOf(file)));
}

/** A browser does not say where the file is, so it opens as a new design. */
async function copyOf(file: File): Promise<Pick<OpenedFile, 'text'>> {
  const text = textOf(await file.arrayBuffer(), file.name);
  const { draft, problems } = readDesign(text);
  if (draft === undefined)
    throw new Error(`${file.name} cannot be opened. Line ${problems[0]?.line}: ${problems[0]?.message}`);
  return { text };
}

/** `file.text()` would put a mark in place of each letter that is not UTF-8, and say nothing. */
function textOf(bytes: ArrayBuffer, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`${name} is not UTF-8 text. If it is a design, save it as UTF-8.`, { cause });
  }
}
