/** A part, as code sees it that knows no type in particular. */

export interface AnyPart {
  type: string;
}

/** By the owner's names. */
export type Parts = Record<string, AnyPart>;
