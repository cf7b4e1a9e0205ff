import { type Blocks, toPages } from '../../src-core/build/image/hex';
import { PAGE_BYTES } from '../../src-core/catalog/boards/atmega328p/chip/datasheet';
import type { Design } from '../../src-core/design/schema/design';
import type { Tweak } from '../../src-core/run/link/compare';
import type { ConnectedBox } from '../../src-core/run/link/connected-box';
import { BoxIsGone, BoxIsSilent } from '../../src-core/run/link/requester';
import type { BoxStatus } from '../../src-core/run/link/status';
import { rebuildImage } from '../../src-core/run/rebuild-image';
import { connectToBox } from '../serial/connect-to-box';
import { BoardUnplugged } from '../serial/port-errors';
import { stopIfCancelled } from './common/cancel';
import { readOwedAnswer } from './owed-answers';
import { pagesWhere } from './common/pages';

/** What a running box tells of itself. Optiboot cannot read EEPROM, so tweaks and log can be had no other way. */
export interface SeenBox {
  build: BoxStatus['build'];
  /** With its tweaks and taught answer. */
  design?: Design;
  uploadedDesign?: Design;
  tweaks: Tweak[];
  /** Empty unless it was taught a code or rhythm, or is owed one by an upload that was cut. */
  taughtAnswer: Uint8Array;
  log?: Uint8Array;
  /** The pages of its flash that need not be read. */
  knownPages: Blocks;
}

/** Gives nothing for a board that does not answer, as one with another sketch will not. */
export async function lookAtBox(
  port: string,
  options: { timeoutMs: number; signal?: AbortSignal },
): Promise<SeenBox | undefined> {
  let box: ConnectedBox | undefined;
  try {
    box = await connectToBox(port, options);
    const { design, contents, taughtAnswer, status } = box;
    const log = status.build === 'damaged' ? undefined : await box.readLog();
    return {
      build: status.build,
      design,
      uploadedDesign: contents?.uploaded,
      taughtAnswer: taughtAnswer.length > 0 ? taughtAnswer : await readOwedAnswer(status.imageId),
      log,
      tweaks: contents?.tweaks ?? [],
      knownPages: knownPagesOf(box),
    };
  } catch (error) {
    stopIfCancelled(options.signal);
    if (error instanceof BoxIsSilent) return undefined;
    throw error instanceof BoxIsGone ? new BoardUnplugged() : error;
  } finally {
    await box?.close();
  }
}

/** The box has checked its flash against its CRC, so an image with the same id is what the flash holds. */
function knownPagesOf({ contents, status }: ConnectedBox): Blocks {
  const image = contents && rebuildImage(contents.uploaded, status.imageId);
  if (!image) return new Map();
  const pages = toPages(new Map([[0, image.bytes]]), PAGE_BYTES);
  return pagesWhere(pages, (_, address) => address + PAGE_BYTES <= image.bytes.length);
}
