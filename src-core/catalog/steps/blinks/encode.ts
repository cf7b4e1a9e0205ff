import { encodeText } from '../../../model/text/text';

/** The engine passes over all but digits and values, and would take the byte of an ä or a € for one of those. */
export const encodeBlinks = (text: string): string => encodeText(text.replace(/[^ -~]/gu, ' '));
