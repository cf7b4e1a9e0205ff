/**
 * File dialogs for the browser host. The page draws them, but can only pick from what it is shown: design files
 * and folders that are not hidden, inside the owner's home or the folder of the design that they named.
 */
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { OwnerError } from '../../src-core/base/owner-error';
import type { ChooserAnswer, ChooserView, StudioEvent } from '../../src-core/studio/contract/contract';
import { explainFileError } from '../files/file-errors';
import { refuseOddName } from '../files/file-names';
import { DESIGN_ENDING, type Dialogs, withDesignEnding } from '../studio/dialogs';

type Request = Pick<ChooserView, 'purpose' | 'suggestedName'>;

export class PageChooser implements Dialogs {
  private readonly places: string[];
  private open: { view: ChooserView; finish: (path?: string) => void } | undefined;

  constructor(
    places: string[],
    private readonly emit: (event: StudioEvent) => void,
  ) {
    this.places = [...new Set(places)];
  }

  chooseDesign(folder: string): Promise<string | undefined> {
    return this.ask({ purpose: 'open', suggestedName: '' }, folder);
  }

  chooseWhereToSave(folder: string, suggestedName: string): Promise<string | undefined> {
    return this.ask({ purpose: 'save', suggestedName }, folder);
  }

  chooseExportFolder(folder: string): Promise<string | undefined> {
    return this.ask({ purpose: 'export', suggestedName: '' }, folder);
  }

  cancel(): void {
    this.open?.finish();
  }

  async answer(answer: ChooserAnswer): Promise<'done' | 'fileExists'> {
    const { open } = this;
    if (!open) throw new OwnerError('No file is being chosen.', 'Start again.');
    const { view, finish } = open;
    const nextFolder = this.folderAfter(answer, view);
    if (nextFolder) {
      open.view = await this.look(view, nextFolder);
      if (this.open === open) this.emit({ type: 'chooser', chooser: open.view });
    } else if (answer.action === 'cancel') {
      finish();
    } else if (answer.action === 'pickFolder' && view.purpose === 'export') {
      finish(view.folder);
    } else if (
      answer.action === 'pickFile' &&
      view.purpose === 'open' &&
      view.designs.includes(answer.name)
    ) {
      finish(join(view.folder, answer.name));
    } else if ((answer.action === 'pickFile' || answer.action === 'replaceFile') && view.purpose === 'save') {
      const path = pathToSave(view, answer.name);
      if (existsSync(path) && answer.action !== 'replaceFile') return 'fileExists';
      finish(path);
    } else {
      throw new OwnerError('That is not on offer here.', 'Choose from the list.');
    }
    return 'done';
  }

  private folderAfter(answer: ChooserAnswer, view: ChooserView): string | undefined {
    if (answer.action === 'goToPlace') return this.places[answer.index];
    if (answer.action === 'up' && view.canGoUp) return dirname(view.folder);
    if (answer.action === 'enter' && view.folders.includes(answer.name))
      return join(view.folder, answer.name);
    return undefined;
  }

  private async ask(request: Request, folder: string): Promise<string | undefined> {
    // The last folder may be gone, and the owner must still be able to save.
    const view = await this.look(request, folder).catch(() =>
      this.look(request, this.places.at(-1) ?? folder),
    );
    this.cancel();
    return new Promise((resolve) => {
      const finish = (path?: string): void => {
        this.open = undefined;
        this.emit({ type: 'chooser' });
        resolve(path);
      };
      this.open = { view, finish };
      this.emit({ type: 'chooser', chooser: view });
    });
  }

  private async look({ purpose, suggestedName }: Request, folder: string): Promise<ChooserView> {
    const all = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      throw explainFileError(error, 'read', folder);
    });
    // A link is neither a file nor a folder here, so none leads out of the places.
    const entries = all
      .filter(({ name }) => !name.startsWith('.'))
      .sort((a, b) => a.name.localeCompare(b.name));
    const { places } = this;
    return {
      purpose,
      suggestedName,
      places,
      folder,
      canGoUp: places.some((place) => folder !== place && folder.startsWith(join(place, '/'))),
      folders: entries.filter((entry) => entry.isDirectory()).map(({ name }) => name),
      designs: entries
        .filter((entry) => entry.isFile() && entry.name.toLowerCase().endsWith(DESIGN_ENDING))
        .map(({ name }) => name),
    };
  }
}

function pathToSave({ folder, designs }: ChooserView, typed: string): string {
  const name = withDesignEnding(typed);
  refuseOddName(typed, name);
  const path = join(folder, name);
  const isShown = designs.some((design) => design.toLowerCase() === name.toLowerCase());
  if (existsSync(path) && !isShown)
    throw new OwnerError(`Something else is called ${name}.`, 'Choose another name.');
  return path;
}
