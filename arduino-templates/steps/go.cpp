// The step that goes on at another stage, or at the reward.
#include "../rules/verdict.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer& player) { return verdict::giveFrom(player, step.go.stage); }

const StepCode goStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
