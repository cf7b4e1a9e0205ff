import { choice, color, list, millis, number, role, tone } from '../../records/field-types';
import { record } from '../../records/record-type';
import type { PuzzleKind } from '../puzzle-kind';
import { cueField } from '../stage';
import { checkMemory } from './checks';
import { playMemory } from './player';
import type { MemoryStage } from './schema';

const signalRecord = record('Signal', 'One of the things that a memory game can show.', {
  key: role('key', 'the key that answers it'),
  lamp: role('lamp', 'the lamp that shows it, or NONE'),
  toneHz: tone('the note that sounds with it; 0 is silence'),
  color: color('its colour as 0xRRGGBB; 0 is plain on'),
});

const levelRecord = record('Level', 'One round of a memory game.', {
  length: number(1, 'how many signals there are to remember'),
  showMs: millis('how long each one shows, in milliseconds'),
  gapMs: millis('the dark time after each'),
});

export const memory: PuzzleKind<MemoryStage> = {
  record: record('Memory', 'The box shows a sequence, and the finder repeats it.', {
    signals: list(signalRecord, 'what it can show'),
    levels: list(levelRecord, 'the rounds to get through'),
    sequence: choice('Sequence', ['fresh', 'growing'], 'Fresh for each level, or one that is Growing'),
    echoMs: millis('how long a press shows its signal'),
    pressTimeoutMs: millis('the time for each press; FOREVER is no limit'),
    yourTurn: cueField('yourTurn', 'plays when the finder may answer'),
    levelWon: cueField('levelWon', 'plays between levels'),
  }),
  check: checkMemory,
  play: playMemory,
};
