/** Names that Windows, macOS and Linux all take, since a design travels between them. */
import { DEVICE_NAME } from '../../src-core/sketch/write-sketch';

const FORBIDDEN = /[\\/:*?"<>|\p{C}\p{Zl}\p{Zp}]/gu;
/** At four bytes each, these leave room in a name's 255 for its ending and that of a temporary copy. */
const MOST_CHARACTERS = 56;

/** Windows looks only at what comes before the first dot. */
const isDevice = (name: string): boolean => DEVICE_NAME.test(name.replace(/ *\..*/, ''));

export const isPlainName = (name: string): boolean =>
  !name.startsWith('.') && name.search(FORBIDDEN) < 0 && !isDevice(name);

/** As near to the owner's words as a file's name can be. */
export function fileNameFor(words: string): string {
  const plain = words.replace(FORBIDDEN, ' ').replace(/^[.\s]+/, '');
  const name = [...plain].slice(0, MOST_CHARACTERS).join('').trimEnd();
  return isDevice(name) ? `Box ${name}` : name || 'My box';
}
