// The step that plays other steps again and again.
#include "../core/cue-player.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer& player) {
  player.enter(step.repeat.steps, step.repeat.times);
  return true;
}

const StepCode repeatStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
