#include "inactivity.h"

#include "clock.h"
#include "design.h"

namespace cachesmith {
namespace inactivity {

// More than a reverse geocache has places.
const uint8_t MOST_OPENINGS_ALONE = 32;

bool isRuleTalking;
static Stopwatch alone;
static bool isAnswering;
static uint8_t winsSinceTouch, openingsAlone;

void noteFinder() {
  isAnswering = true;
  winsSinceTouch = openingsAlone = 0;
  alone.restart();
}

// Only for the stages of one game, or a sensor that keeps winning would keep the box awake.
void noteWin() {
  allowOpenings();
  uint8_t wins = winsSinceTouch;
  if (wins == design.stages.size()) return;
  noteFinder();
  winsSinceTouch = wins + 1;
}

void allowOpenings() { openingsAlone = 0; }

void noteHost() { alone.restart(); }

void noteAbsence() {
  if (isAnswering) alone.restart();
  isAnswering = false;
}

bool hasRunOut(bool isBoxTalking) {
  if (!isBoxTalking && !isRuleTalking) noteAbsence();
  return !isAnswering && alone.hasRun(design.sleepAfterMs);
}

bool takeOpening() {
  if (isAnswering) return true;
  if (hasRunOut(true) || openingsAlone == MOST_OPENINGS_ALONE) return false;
  openingsAlone++;
  return true;
}

bool hasFinderLeft() { return !isAnswering && alone.hasRun(design.dropGameAfterMs); }

}  // namespace inactivity
}  // namespace cachesmith
