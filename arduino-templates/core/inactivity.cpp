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

void noteAbsence() { isAnswering = false; }

bool hasRunOut(bool isBoxTalking) {
  isAnswering = isAnswering && isBoxTalking;
  if (isAnswering) alone.restart();
  return alone.hasRun(design.sleepAfterMs);
}

bool hasFinderLeft() { return alone.hasRun(design.dropGameAfterMs); }

}  // namespace inactivity
}  // namespace cachesmith
