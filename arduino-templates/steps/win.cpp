// The step that solves the stage that is being played.
#include "../rules/verdict.h"

namespace cachesmith {

static bool update(const Step&, CuePlayer& player) { return verdict::giveFrom(player, verdict::WIN); }

const StepCode winStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
