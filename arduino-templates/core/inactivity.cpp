#include "inactivity.h"

#include "clock.h"
#include "design.h"

namespace cachesmith {
namespace inactivity {

static Stopwatch alone;
static bool isAnswering, wasTouchedSinceWin;

void noteFinder() {
  isAnswering = wasTouchedSinceWin = true;
  alone.restart();
}

void noteWin() {
  if (wasTouchedSinceWin) noteFinder();
  wasTouchedSinceWin = false;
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
