/**
 * What a step or a rule says, with `{name}` in place of a field: "open {lock}".
 *
 * Where it can be put in several ways, each with fields of its own, they are listed. The last whose fields are all
 * there is the one that holds. The words in [brackets] open the menu of the ways.
 *
 * `fields` come from a draft, so they may be of any type. They include defaults, and leave out what is empty.
 */
export type Says = (fields: Record<string, unknown>, holder: 'stage' | 'game') => string | string[];

/** The headings of the menu of steps. */
export const TOPICS = {
  showing: 'Lights, sounds and texts',
  deciding: 'Counting and deciding',
  game: 'The game and its locks',
};

export type Topic = keyof typeof TOPICS;

/** Those that apply, where each is written as `field && 'its words'`. */
export const clauses = (...all: unknown[]): string[] =>
  all.filter((clause): clause is string => typeof clause === 'string' && clause !== '');
