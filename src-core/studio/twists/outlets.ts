/** How a twist tells a finder something, with whatever the box has. */
import { quote } from '../../base/wording';
import { kindOfEnd, namesFor, screenIn } from '../../catalog/parts/roles';
import type { Stage } from '../../catalog/puzzles/list';
import { type Design, designShape } from '../../design/schema/design';
import { type Field, fieldsIn } from '../../design/schema/shape';
import { type Refusal, refuse } from './twist';

const READING_MS = 3000;
const SCROLL_MS = 250;
const BEEP_HZ = 880;

/** The fields of a step that flashes or beeps. */
export type Signaller = { lamps: string[] } | { toneHz: number };

/** A step that shows the text, if there is a screen. Seven-segment digits have no K, M, V, W or X. */
export function onScreen({ parts }: Design, text: string, onDigits = text): object | undefined {
  const { kind, grid: [, rows] = [0, 1] } = screenIn(parts);
  if (!kind) return undefined;
  if (rows > 1) return { do: 'show', text, ms: READING_MS };
  return { do: 'show', text: (kind.segments ? onDigits : text).replaceAll('\n', ' '), scrollMs: SCROLL_MS };
}

/** Lights, then the speaker, then what hums or buzzes. Never a relay, which could work anything. */
function signallersOf({ parts }: Design): Signaller[] {
  const lampsThat = (inPlaceOfLight?: 'sounds'): Signaller[] =>
    namesFor(parts, 'lamp')
      .filter((lamp) => kindOfEnd(parts, lamp)?.inPlaceOfLight === inPlaceOfLight)
      .map((lamp) => ({ lamps: [lamp] }));
  const speaker = namesFor(parts, 'voice').length > 0 ? [{ toneHz: BEEP_HZ }] : [];
  return [...lampsThat(), ...speaker, ...lampsThat('sounds')];
}

/** What sounds or shines for as long as one of these stages is played, as against now and then in a cue. */
function fieldsInPlay(design: Design, stages: readonly Stage[]): Field[] {
  const fields = [...fieldsIn(designShape, design)].filter(({ path }) => path[0] === 'stages');
  return fields.filter(({ path: [, index, field, cue] }) => {
    const isPlayed = stages.includes(design.stages[Number(index)] as Stage);
    return field === 'progressLamp' || (isPlayed && (field !== 'cues' || cue === 'background'));
  });
}

/** One that a finder cannot take for a signal of these stages. */
export function freeSignaller(design: Design, stages: readonly Stage[]): Signaller | undefined {
  const inPlay = fieldsInPlay(design, stages);
  return signallersOf(design).find((signaller) =>
    'lamps' in signaller
      ? !inPlay.some(({ shape, value }) => shape.kind === 'part' && value === signaller.lamps[0])
      : !inPlay.some(({ path }) => path.at(-1) === 'toneHz'),
  );
}

/** A free one if there is one. */
export const anySignaller = (design: Design): Signaller | undefined =>
  freeSignaller(design, design.stages) ?? signallersOf(design)[0];

/** It follows such words as "in Morse". */
export const describeSignals = (signaller: Signaller): string =>
  'lamps' in signaller ? `on ${quote(signaller.lamps[0])}` : 'from the speaker';

export const needsAnOutlet = (purpose: string): Refusal =>
  refuse(`This box has no screen, lamp or speaker ${purpose}. Add one under Parts and pins.`);
