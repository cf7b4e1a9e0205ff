// For the few moments that a module's timing asks for. Everything longer is timed by a Stopwatch.
#pragma once
#include <stdint.h>

#ifdef __AVR__
#include <util/delay.h>
#endif

namespace cachesmith {

#ifdef __AVR__
// The time must be a constant.
inline __attribute__((always_inline)) void pauseMicros(uint16_t micros) { _delay_us(micros); }
#else
void pauseMicros(uint16_t micros);
#endif

}  // namespace cachesmith
