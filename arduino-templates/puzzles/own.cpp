// A stage that has nothing but its rules, which end it by a step.
#include "../core/design.h"
#include "../core/keys.h"

namespace cachesmith {

static void doNothing(const Puzzle&) {}

static Outcome update(const Puzzle&) { return Outcome::Waiting; }

static bool isTouched(const Puzzle& puzzle) {
  for (const Number& key : puzzle.own.keys) {
    if (keys::hasChanged(key) && (keys::isOn(key) || !keys::isSpringy(key))) return true;
  }
  return false;
}

const PuzzleCode ownPuzzle PROGMEM = {doNothing, update, doNothing, isTouched};

}  // namespace cachesmith
