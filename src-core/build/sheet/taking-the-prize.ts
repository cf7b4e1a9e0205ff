/** What the finders' card says about reading the prize, seeing it again, and claiming it after a restart. */
import { kindOfEnd } from '../../catalog/parts/roles';
import { asShown, screenfulsOf } from '../../design/box/as-shown';
import { placedStepsOf, repeatedStepsOf } from '../../design/box/cue-list';
import { withFinal } from '../../design/box/final';
import { locksThat } from '../../design/box/relocking';
import type { Design } from '../../design/schema/design';
import { holdsCoordinates, POINT_IN_A_DIGIT, WEST } from '../../model/text/segment-spelling';
import { hasButtons, howToPress } from './finders-controls';

/** The same for every hemisphere, since the card must give nothing away. */
function readingDigits(design: Design): string[] {
  const modules = screenfulsOf(withFinal(design)).flatMap(
    ({ screen, texts }) => (texts.some(holdsCoordinates) && kindOfEnd(design.parts, screen)?.segments) || [],
  );
  if (modules.length === 0) return [];
  const point = modules.every(({ hasPoints }) => hasPoints)
    ? ''
    : `, and a low dash (${POINT_IN_A_DIGIT}) is the decimal point`;
  return [
    `In coordinates, N looks like an upside-down U, S like a 5, and W like ${WEST}. A small raised square is the degree sign${point}.`,
  ];
}

function seeingItAgain(design: Design): string[] {
  const press = howToPress(design);
  if (!press || repeatedStepsOf(asShown(design)).length === 0) return [];
  const again = `To get the box’s message again, ${press} soon after the game.`;
  if (locksThat(design.parts, 'boltByPress').length > 0)
    return [`${again} Each press also moves the bolt: if it locks too soon, press once more.`];
  return [hasButtons(design) ? `${again} For a new game, hold one for three seconds and let go.` : again];
}

function claimingIt(design: Design): string[] {
  const isOwed = placedStepsOf(asShown(design)).some(({ step }) => step.prize?.isOwed);
  if (design.stages.length === 0 || !isOwed) return [];
  return [
    `If the box restarts just as you win, ${howToPress(design) ?? 'turn a knob'}: it has kept your win.`,
  ];
}

export const takingThePrize = (design: Design): string[] =>
  [readingDigits, seeingItAgain, claimingIt].flatMap((write) => write(design));
