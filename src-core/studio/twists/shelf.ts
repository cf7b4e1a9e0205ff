/** The ready-made twists, in the order in which the studio offers them. */
import { applyEdits } from '../../design/file/edit-text';
import { asOnForms } from '../../model/schema/problem';
import { compile } from '../../run/compile';
import { differentStage } from './different-stage';
import { hiddenChord } from './hidden-chord';
import { hundredthFinder } from './hundredth-finder';
import { lateHint } from './late-hint';
import { threeLives } from './three-lives';
import { type Addition, type Refusal, refuse, type Twist } from './twist';

export const TWISTS: Twist[] = [threeLives, lateHint, hundredthFinder, differentStage, hiddenChord];

export const NOT_READABLE = refuse('Mend the errors under Problems first.');

/** The twist's offer, tried out: one that would bring an error, as in a board that is full, is refused. */
export function tryTwist(twist: Twist, text: string): Addition | Refusal {
  const { design, problems } = compile(text);
  if (!design) return NOT_READABLE;
  const known = new Set(problems.map(({ message }) => message));
  function tried(offer: Addition | Refusal): Addition | Refusal {
    if ('reason' in offer) return offer;
    const brought = compile(applyEdits(text, offer.edits)).problems.find(
      ({ severity, message }) => severity === 'error' && !known.has(message),
    );
    return brought
      ? tried(offer.smaller ?? refuse(`It does not fit this box. ${asOnForms(brought).message}`))
      : offer;
  }
  return tried(twist.offerFor(design));
}
