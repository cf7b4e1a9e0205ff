// Random numbers. A copy of some dice rolls the same numbers again, so a sequence needs no storage.
#pragma once
#include <stdint.h>

namespace cachesmith {

class Dice {
 public:
  // From 0 to sides - 1.
  uint8_t roll(uint8_t sides);

  // New dice that have nothing to do with these.
  Dice deal();

  void stir(uint32_t anything);

 private:
  uint32_t state;
  uint32_t next();
};

// Stirred by the number of power-ups and by the moment of every key change.
extern Dice chance;

}  // namespace cachesmith
