// The interrupt that any pin can raise. It wakes the chip.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace pinChanges {

void watch(uint8_t pin, bool isWanted);

// Whether a watched pin has changed, however briefly, since the last time of asking.
bool takeChange(uint8_t pin);

}  // namespace pinChanges
}  // namespace cachesmith
