// Clocks bits over a data and a clock pin, at about half a million a second.
// The clock rests high, and the data is taken as it rises.
#pragma once
#include <stdint.h>

namespace cachesmith {

class Shifter {
 public:
  Shifter(uint8_t dataPin, uint8_t clockPin);

  void writeLowBitFirst(uint8_t bits) const;
  void writeHighBitFirst(uint8_t bits) const;
  // Only the bits in `mayRise` are given the time to go from low to high.
  uint8_t readLowBitFirst(uint8_t mayRise) const;

 private:
  volatile uint8_t *data, *clock;
  uint8_t dataMask, clockMask;
};

}  // namespace cachesmith
