/** Names that Windows, macOS and Linux all take, since a design travels between them. */
import { OwnerError } from '../../src-core/base/owner-error';
import { DEVICE_NAME } from '../../src-core/build/sketch/write-sketch';

const FORBIDDEN = /[\\/:*?"<>|\p{C}\p{Zl}\p{Zp}]/gu;
const MOST_BYTES = 255;
/** At four bytes each, these leave room for a name's ending. */
const MOST_CHARACTERS = 56;

/** Windows looks only at what comes before the first dot. */
const isDevice = (name: string): boolean => DEVICE_NAME.test(name.replace(/ *\..*/, ''));

/** `typed` is what the owner wrote, and `name` is that with its ending. */
export function refuseOddName(typed: string, name: string): void {
  if (typed.trim() === '') throw new OwnerError('The file needs a name.', 'Type one.');
  if (Buffer.byteLength(name) > MOST_BYTES)
    throw new OwnerError('That name is too long for a file.', 'Choose a shorter one.');
  if (name.startsWith('.') || name.search(FORBIDDEN) >= 0 || isDevice(name)) {
    throw new OwnerError(
      'A file cannot have that name.',
      'Start with a letter, and leave out / \\ : * ? " < > |. Windows keeps names such as CON and AUX for itself.',
    );
  }
}

/** As near to the owner's words as a file's name can be. */
export function fileNameFor(words: string): string {
  const plain = words.replace(FORBIDDEN, ' ').replace(/^[.\s]+/, '');
  const name = [...plain].slice(0, MOST_CHARACTERS).join('').trimEnd();
  return isDevice(name) ? `Box ${name}` : name || 'My box';
}
