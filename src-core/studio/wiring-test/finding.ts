import type { Path } from '../../base/path';

export interface Finding {
  message: string;
  /** Gives each part the pins that it is really on. */
  swap?: { path: Path; value: string | undefined }[];
}
