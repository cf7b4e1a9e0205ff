// Lamps that stay as they are set, until they are set again or the game ends. Cues and puzzles shine over them.
#pragma once
#include "../core/design.h"

namespace cachesmith {
namespace lights {

// A colour of 0 is plain on.
void turnOn(uint8_t lamp, uint32_t color);
void turnOff(uint8_t lamp);

}  // namespace lights
}  // namespace cachesmith
