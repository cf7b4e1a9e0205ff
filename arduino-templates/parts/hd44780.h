// The chip of every character LCD, in its four-bit mode. Each tick does one small thing, so the game never waits.
#pragma once
#include "../core/clock.h"
#include "../core/design.h"

namespace cachesmith {

class Hd44780 {
 public:
  // Clocks the high four bits of `bits` in. However the screen is wired, this is all that it must offer.
  typedef void (*SendNibble)(const Part&, uint8_t bits, bool isCharacter);

  // The screen has just got its power.
  void restart();
  void noteChange() { isStale = true; }
  void update(const Part& part, SendNibble send, const List<uint8_t>& cells, uint8_t columns);

 private:
  uint8_t setUpSteps, cursor;
  bool isStale;
  Stopwatch sinceStep;
};

}  // namespace cachesmith
