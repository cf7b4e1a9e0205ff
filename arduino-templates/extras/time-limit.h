// The time limits of the box and of the stage that is being played.
#pragma once
#include "../core/design.h"

namespace cachesmith {
namespace timeLimits {

// Nobody has more left than this, or is further over their time.
const int16_t MOST_SECONDS = 30000;

extern Countdown forBox, forStage;

Countdown& countdownOf(const Extra& limit);

// Takes time off where `seconds` is negative. It must be within MOST_SECONDS.
void add(const Extra& limit, int16_t seconds);

}  // namespace timeLimits
}  // namespace cachesmith
