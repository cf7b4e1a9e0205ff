// After a random pause one lamp lights, and its key must be hit in time. Too early, too late or wrong is a mistake.
#include "../core/difficulty.h"
#include "../core/gesture.h"
#include "../core/keeper.h"
#include "../core/keys.h"
#include "../core/progress.h"
#include "../core/random-numbers.h"
#include "../core/scene.h"
#include "shared/levels.h"

namespace cachesmith {

static Gesture gesture;
static Millis pauseMs;
static Stopwatch stopwatch;

static void pause(const Reaction& game) {
  tallies.attempt.signal = 0;
  uint8_t luck = randomNumbers.below(255);
  Millis extraMs = game.randomPauseMs * luck / 254;
  pauseMs = game.pauseMs + extraMs;
  stopwatch.restart();
  scene::touch();
}

static Millis timeAllowed(const Reaction& game) {
  return difficulty::time(levels::shrunk(game.withinMs, game.fasterMs, game.leastMs));
}

static void begin(const Puzzle& puzzle) {
  gesture.forget();
  pause(puzzle.reaction);
}

static Outcome update(const Puzzle& puzzle) {
  const Reaction& game = puzzle.reaction;
  uint8_t index = 0;
  for (const Signal& signal : game.targets) gesture.watch(index++, signal.key);

  // Time stands still from the press to its verdict, which waits for any second key.
  if (gesture.isUnderWay()) {
    uint8_t hit = gesture.takeOne();
    if (hit == NONE) return Outcome::Showing;
    bool isRight = hit + 1 == tallies.attempt.signal;
    pause(game);
    if (!isRight) return Outcome::Slip;
    return levels::finish(game.hits) ? Outcome::Won : Outcome::Showing;
  }

  if (tallies.attempt.signal != 0) {
    if (!stopwatch.hasRun(timeAllowed(game) + keys::PRESS_MS)) return Outcome::Waiting;
    pause(game);
    return Outcome::Slip;
  }
  if (stopwatch.lap(pauseMs)) {
    tallies.attempt.signal = randomNumbers.below(game.targets.size()) + 1;
    scene::touch();
  }
  return Outcome::Showing;  // a finder who waits for the lamp has not left
}

static void paint(const Puzzle& puzzle) {
  if (tallies.attempt.signal == 0) return;
  const Signal& signal = puzzle.reaction.targets[tallies.attempt.signal - 1];
  scene::light(signal.lamp, signal.color);
  scene::sound(0, signal.toneHz);
}

static bool isTouched(const Puzzle& puzzle) {
  for (const Signal& signal : puzzle.reaction.targets) {
    if (keys::wasPressed(signal.key)) return true;
  }
  return false;
}

const PuzzleCode reactionPuzzle PROGMEM = {begin, update, paint, isTouched, nullptr};

// Where stages run side by side, a target that is lit must be hit or missed first.

static bool isInPause(const Keeper&, const Puzzle&) { return tallies.attempt.signal == 0 && !gesture.isUnderWay(); }

static void resume(const Keeper&, const Puzzle& puzzle) { begin(puzzle); }

const KeeperCode forReactionKeeper PROGMEM = {isInPause, nullptr, resume};

}  // namespace cachesmith
