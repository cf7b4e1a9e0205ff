// A loop to guide along a bent wire, from the start post to the finish post, with few touches.
#include "../core/clock.h"
#include "../core/design.h"
#include "../core/keys.h"
#include "../core/progress.h"
#include "../core/scene.h"

namespace cachesmith {

static bool isTouchCounted;
static Stopwatch sinceStart, sinceTouch;

// The level is 1 while the loop is on its way.
static void begin(const Puzzle&) {
  progress.level = 0;
  isTouchCounted = false;
}

static Outcome update(const Puzzle& puzzle) {
  const BuzzWire& game = puzzle.buzzWire;
  if (keys::isOn(game.startKey)) {
    if (progress.level == 0) scene::touch();
    progress.level = 1;
    sinceStart.restart();
    return Outcome::Waiting;
  }
  if (progress.level == 0) return Outcome::Waiting;

  // A loop that slides along the wire touches it again and again.
  if (isTouchCounted && sinceTouch.hasRun(game.touchMs)) isTouchCounted = false;
  if (keys::isOn(game.wireKey) && !isTouchCounted) {
    isTouchCounted = true;
    sinceTouch.restart();
    return Outcome::Slip;
  }
  return keys::wasPressed(game.finishKey) && sinceStart.hasRun(game.leastMs) ? Outcome::Won : Outcome::Waiting;
}

static void paint(const Puzzle& puzzle) {
  if (progress.level != 0) scene::light(puzzle.buzzWire.lamp, 0);
}

static bool isTouched(const Puzzle& puzzle) { return keys::wasPressed(puzzle.buzzWire.startKey); }

const PuzzleCode buzzWirePuzzle PROGMEM = {begin, update, paint, isTouched, nullptr};

}  // namespace cachesmith
