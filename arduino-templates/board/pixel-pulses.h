// Sends colours to WS2812B pixels, on any pin.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace pixelPulses {

// One pixel. The next must follow within 280 us, after which the pixels show what they were sent.
void send(uint8_t pin, uint8_t green, uint8_t red, uint8_t blue);

}  // namespace pixelPulses
}  // namespace cachesmith
