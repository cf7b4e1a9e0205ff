/** Plain text that tells a reviewer how the box is solved. The owner's way in and private notes stay out of it. */
import { readCoordinates } from '../../base/coordinates/coordinates';
import { metresBetween } from '../../base/coordinates/distance';
import { shownBack } from '../../base/coordinates/shown-back';
import { plainLine, plainText } from '../../base/plain-text';
import type { Design } from '../../design/schema/design';
import { messagesOf, type Passage, rulesOf, stageAnswers } from '../sheet/solution';

const METRES_IN_MILE = 1609.344;

function distanceInWords(metres: number): string {
  const metric = metres < 999.5 ? `${Math.round(metres)} m` : `${(metres / 1000).toFixed(2)} km`;
  return `${metric} (${(metres / METRES_IN_MILE).toFixed(2)} miles)`;
}

function whereItIs({ cache }: Design): string[] {
  const { posted, final } = cache ?? {};
  const [from, to] = [posted, final].map((typed) => readCoordinates(typed ?? '').coordinates);
  return [
    ...(posted === undefined ? [] : [`Posted at: ${shownBack(posted)}`]),
    ...(final === undefined ? [] : [`Final: ${shownBack(final)}`]),
    ...(from && to
      ? [`The final is ${distanceInWords(metresBetween(from, to))} from the posted point.`]
      : []),
  ];
}

const asText = ({ title, lines }: Passage): string =>
  [title, ...lines.map((line) => `- ${plainLine(line)}`)].join('\n');

/** The design must have passed its checks. `found` is what the search says of a box that rules decide. */
export function reviewerNote(design: Design, found: readonly string[] = []): string {
  const { name, cache } = design;
  const gcCode = cache?.gcCode?.trim().toUpperCase();
  const paragraphs = [
    `${plainLine(name)}${gcCode ? ` (${gcCode})` : ''} is a gadget cache: an electronic box on a low-voltage supply. This is how it is solved.`,
    whereItIs(design).join('\n'),
    rulesOf(design).join(' '),
    // What the box says to its owner would tell of the way in.
    ...[...stageAnswers(design, found), ...messagesOf({ ...design, owner: undefined })].map(asText),
    cache?.hint?.trim() && `Hint: ${plainText(cache.hint.trim())}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
