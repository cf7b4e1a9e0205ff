// The step that does nothing, for a time or until a key.
#include "../core/cue-player.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer& player) { return player.hasWaited(step.wait.ms, step.wait.until); }

const StepCode waitStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
