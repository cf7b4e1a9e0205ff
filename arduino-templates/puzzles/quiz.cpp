// Questions on a screen, each answered with one of a few keys.
#include "../core/cue-player.h"
#include "../core/gesture.h"
#include "../core/progress.h"
#include "../core/scene.h"
#include "shared/levels.h"

namespace cachesmith {

static Gesture gesture;
static Stopwatch sinceAsked;
static bool wasCovered;

static void begin(const Puzzle&) {
  gesture.forget();
  wasCovered = false;
  sinceAsked.restart();
}

static Outcome update(const Puzzle& puzzle) {
  const Quiz& quiz = puzzle.quiz;
  // A cue covers the question, so no answer counts until that is back, from its start.
  // Nor does the press that ends the cue.
  if (foreground.isPlaying() || wasCovered) {
    begin(puzzle);
    wasCovered = foreground.isPlaying();
    return Outcome::Waiting;
  }
  gesture.watch(quiz.keys);
  uint8_t chosen = gesture.takeOne();
  if (chosen == NONE) return Outcome::Waiting;
  if (chosen + 1 != quiz.questions[progress.level].answer) return Outcome::WrongAnswer;

  if (levels::finish(quiz.questions.size())) return Outcome::Won;
  foreground.play(quiz.right);
  sinceAsked.restart();
  return Outcome::Waiting;
}

static void paint(const Puzzle& puzzle) {
  const Quiz& quiz = puzzle.quiz;
  if (!foreground.isPlaying()) scene::write(quiz.screen, quiz.questions[progress.level].text, sinceAsked, quiz.scrollMs);
}

static bool isTouched(const Puzzle& puzzle) { return wasAnyPressed(puzzle.quiz.keys); }

const PuzzleCode quizPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr};

}  // namespace cachesmith
