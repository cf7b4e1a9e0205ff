/** What the build sheet says of one puzzle. */
export interface PuzzleSheet<Stage> {
  /** For the owner alone, a sentence or two each. */
  answers(stage: Stage): string[];
  /** For the finder's card. A fixed text, which cannot give a design away. */
  instructions: string;
  /** What a finder must do before leaving. */
  putBack?: string;
}
