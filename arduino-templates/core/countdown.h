// The clock of a time limit. See extras/time-limit.cpp.
#pragma once
#include <stdint.h>

namespace cachesmith {

struct Countdown {
  int32_t usedTenths;  // of a millisecond; below 0 where more has been added than used
  uint16_t secondsLeft;
  uint16_t speedPercent;     // as mistakes have made it
  uint16_t setSpeedPercent;  // as a step has set it; the two multiply
  bool isPaused;
};

}  // namespace cachesmith
