// One flag for each lock that outlasts a power cut: its coil is warm, or its bolt is back.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace lockFlags {

// At power-up. A blank, damaged or half-written byte has no flag set.
bool load(uint8_t lock);

// It never waits, so call it in every tick until it returns true. Then the flag is stored so.
bool save(uint8_t lock, bool isSet);

}  // namespace lockFlags
}  // namespace cachesmith
