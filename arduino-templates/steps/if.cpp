// The step that plays other steps only if a value is in a range, or a key is on.
#include "../core/cue-player.h"
#include "../core/keys.h"
#include "../core/prize.h"
#include "../core/values.h"

namespace cachesmith {

static bool isMet(const When& when) {
  if (when.key != NONE) return keys::isOn(when.key);
  int32_t number = values::numberOf(when.value);
  return number >= int32_t(when.atLeast) && (when.atMost == FOREVER || number <= int32_t(when.atMost));
}

static bool update(const Step& step, CuePlayer& player) {
  const When& when = step.when;
  if (isMet(when)) {
    prize::noteGiving(step, when.prize);
    player.enter(when.steps, nullptr);
  } else {
    prize::noteGiven(when.prize);  // there is nothing to wait for
  }
  return true;
}

const StepCode whenStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
