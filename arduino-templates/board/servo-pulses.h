// A pulse every 20 ms for each of four servos, on any pins.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace servoPulses {

const uint8_t CHANNELS = 4;

// A width of 0 lets the servo go. A pulse that has begun always ends on time.
void set(uint8_t channel, uint8_t pin, uint16_t micros);

}  // namespace servoPulses
}  // namespace cachesmith
