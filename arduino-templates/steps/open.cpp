// The step that opens a lock, and goes on at once.
#include "../core/cue-player.h"
#include "../core/locks.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer&) {
  locks::open(step.open.lock);
  return true;
}

const StepCode openStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
