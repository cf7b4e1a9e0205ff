import type { QuizStage } from '../../puzzles/quiz';
import type { PuzzleSheet } from './puzzle-sheet';

export const quiz: PuzzleSheet<QuizStage> = {
  answers: ({ questions, keys }) =>
    questions.map(
      ({ question, choices, answer }) =>
        `“${question}” is “${choices[answer - 1]}”: press ${keys[answer - 1]}.`,
    ),
  instructions: 'Read each question on the screen, and press the key of your choice.',
};
