/** Control characters, and those that turn round the direction of whatever follows them. */
const STEERING = /(?![\t\n\r])[\p{Cc}\u{202a}-\u{202e}\u{2066}-\u{2069}]/gu;

/** The owner's text for a page or a listing, where it must not change the words around it. */
export const plainText = (text: string): string => text.replace(STEERING, '\u{fffd}');

export const plainLine = (text: string): string => plainText(text).replace(/\s+/g, ' ').trim();
