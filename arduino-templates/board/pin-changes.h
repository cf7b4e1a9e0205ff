// The interrupt that any pin can raise. It wakes the chip, and can note the edges of one serial line.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace pinChanges {

// Each is twice Timer1's count at an edge, plus 1 if the line went high.
struct Edges {
  static const uint8_t SIZE = 64;
  volatile uint8_t* levels;
  uint8_t mask;
  volatile uint8_t level, putCount;
  volatile uint16_t times[SIZE];
};

// Set by a change of any watched pin but the serial line.
extern volatile bool isStirred;
extern Edges* volatile edges;

void watch(uint8_t pin, bool isWanted);

}  // namespace pinChanges
}  // namespace cachesmith
