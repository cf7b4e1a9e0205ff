#include "inactivity.h"

#include "clock.h"
#include "design.h"

namespace cachesmith {
namespace inactivity {

static Stopwatch alone;
static bool isAnswering;
static uint8_t winsSinceTouch;

void noteFinder() {
  isAnswering = true;
  winsSinceTouch = 0;
  alone.restart();
}

// Only for the stages of one game, or a sensor that keeps winning would keep the box awake.
void noteWin() {
  uint8_t wins = winsSinceTouch;
  if (wins == design.stages.size()) return;
  noteFinder();
  winsSinceTouch = wins + 1;
}

void noteHost() { alone.restart(); }

void noteAbsence() {
  if (isAnswering) alone.restart();
  isAnswering = false;
}

bool hasRunOut(bool isBoxTalking) {
  if (!isBoxTalking) noteAbsence();
  return !isAnswering && alone.hasRun(design.sleepAfterMs);
}

bool hasFinderLeft() { return !isAnswering && alone.hasRun(design.dropGameAfterMs); }

}  // namespace inactivity
}  // namespace cachesmith
