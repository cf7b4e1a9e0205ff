// One flag for each lock that outlasts a power cut: its coil is warm, or its bolt is back.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace lockFlags {

// At power-up. A blank, damaged or half-written byte has no flag set.
bool load(uint8_t lock);

// Call it in every tick. It never waits, and returns true once the flag is stored so.
bool save(uint8_t lock, bool isSet);

}  // namespace lockFlags
}  // namespace cachesmith
