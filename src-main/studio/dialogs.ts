import type { Requests } from '../../src-core/studio/contract/contract';

export const DESIGN_ENDING = '.box.json';

/** How a host lets the owner choose. Each resolves to a path, or to `undefined` if they cancel. */
export interface Dialogs {
  chooseDesign(folder: string): Promise<string | undefined>;
  /** Has asked before it gives the path of a file that exists. */
  chooseWhereToSave(folder: string, name: string): Promise<string | undefined>;
  chooseExportFolder(folder: string): Promise<string | undefined>;
  /** Only where the page draws the dialogs. */
  answer?: Requests['answerChooser'];
}

export const withDesignEnding = (name: string): string =>
  name.toLowerCase().endsWith(DESIGN_ENDING) ? name : name.replace(/\.(box|json)$/i, '') + DESIGN_ENDING;
