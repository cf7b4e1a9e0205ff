// Text on a row of seven-segment digits.
#pragma once
#include <stdint.h>

namespace cachesmith {

// Fills `digits`, up to eight, with the segments of the screen's text as far as it has scrolled.
// Returns whether it has a text.
bool spellDigits(uint8_t screen, uint8_t* digits, uint8_t width);

}  // namespace cachesmith
