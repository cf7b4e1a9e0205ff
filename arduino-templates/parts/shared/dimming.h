// What every kind of LED does with its colour and its brightness.
#pragma once
#include "../../board/dimmer.h"
#include "../../core/records.h"

namespace cachesmith {

// Rounded up, so that what should be lit is never dark.
inline uint8_t shareOf(uint8_t level, const Tunable<uint8_t>& percent) {
  return level == 0 ? 0 : (uint16_t(level) * percent + 99) / 100;
}

inline void shine(uint8_t pin, uint8_t share, WiredTo wiredTo) {
  dimmer::set(pin, wiredTo == WiredTo::Ground ? share : 255 - share);
}

}  // namespace cachesmith
