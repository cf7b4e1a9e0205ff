import { toMorse } from '../../cues/morse';
import type { MorseEntryStage } from '../../puzzles/morse-entry';
import type { PuzzleSheet } from './puzzle-sheet';

export const morseEntry: PuzzleSheet<MorseEntryStage> = {
  answers: ({ key, answer, quietMs }) => [
    `Send ${answer} in Morse on ${key}, at any speed: ${toMorse(answer).code}`,
    `Then keep still for ${quietMs / 1000} s.`,
  ],
  secrets: ({ answer }) => [[answer], [toMorse(answer).code]],
  instructions: 'Send the right word in Morse, at your own speed, then wait. A dash is three dots long.',
};
