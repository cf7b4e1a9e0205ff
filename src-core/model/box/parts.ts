/** A part, a step and a stage as code sees them that knows none in particular. */

export interface AnyPart {
  type: string;
}

/** By the owner's names. */
export type Parts = Record<string, AnyPart>;
