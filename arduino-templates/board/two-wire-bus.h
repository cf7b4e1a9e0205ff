// Writes to I2C and its like on any two pins.
// It never waits for the other side, so a loose lead cannot hang the box.
#pragma once
#include <stdint.h>

namespace cachesmith {

class TwoWireBus {
 public:
  TwoWireBus(uint8_t dataPin, uint8_t clockPin, uint8_t halfBitMicros);

  void start() const;
  void stop() const;

  // Highest bit first. Returns whether the other side acknowledged it.
  bool write(uint8_t bits) const;

  // Starts, and sends the I2C address for writing.
  bool call(uint8_t address) const;

 private:
  volatile uint8_t *data, *clock;
  uint8_t dataMask, clockMask, pauseLoops;
};

}  // namespace cachesmith
