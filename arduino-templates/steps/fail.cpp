// The step that fails the stage that is being played.
#include "../rules/verdict.h"

namespace cachesmith {

static bool update(const Step&, CuePlayer& player) { return verdict::giveFrom(player, verdict::FAIL); }

const StepCode failStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
