/** What every stage has, whatever its puzzle. */
import { z } from 'zod';
import { stepFamily } from '../cues/step-records';
import { cue } from '../cues/steps';
import { choice, described, id, partName } from '../design/fields';
import { list } from '../records/field-types';
import type { FieldType } from '../records/record-type';

export const stageFields = {
  id,
  afterFailure: choice('After a mistake', 'Where a finder who fails goes on.', {
    startOver: 'The whole box starts over',
    retryStage: 'This stage starts again',
    retryLevel: 'This level starts again',
  }).default('startOver'),
  progressLamp: partName('lamp', 'Progress lamp', 'Lights once this stage is solved.').optional(),
};

export const stageCues = {
  intro: cue('Intro', 'Plays once a game, as this stage begins.').prefault([]),
  background: cue('Background', 'Loops while this stage is played.').prefault([]),
  failed: cue('Failed', 'Plays when the finder fails.').prefault([{ do: 'wait', ms: 1000 }]),
  won: cue('Solved', 'Plays when this stage is solved.').prefault([]),
};

export function cuesOfStage<Cues extends z.ZodRawShape>(cues: Cues): z.ZodObject<Cues, z.core.$strict> {
  return described(z.strictObject(cues), 'Lights and sounds', 'What the box does during this stage.');
}

export const cueField = (name: string, about: string): FieldType => ({
  ...list(stepFamily, about),
  from: `cues.${name}`,
});
