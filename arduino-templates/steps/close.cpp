// The step that shuts a lock now.
#include "../core/cue-player.h"
#include "../core/locks.h"
#include "../core/owed-win.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer&) {
  uint8_t lock = step.close.lock, bit = locks::bitOf(lock);
  if (locks::openedForOwner & bit) return true;
  owedWin::keepShut(lock);
  locks::close(lock);
  locks::closedByStep |= bit;
  return true;
}

const StepCode closeStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
