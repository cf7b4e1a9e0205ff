// The chip of every character LCD, in its four-bit mode. Each tick does one small thing, so the game never waits.
// Noise can put it a nibble out of step for good, so it is set up and written afresh every four seconds.
#pragma once
#include "../../core/clock.h"
#include "text-grid.h"

namespace cachesmith {

class Hd44780;

// The chip keeps the dots of eight characters of our own, in its CGRAM. Their codes are 0 to 7.
const uint8_t OWN_CHARACTERS = 8, CHARACTER_ROWS = 8;

// The code that draws letters beyond ASCII. Only a design that has some needs it.
struct LcdHelperCode {
  // The screen may have lost the dots of its own characters.
  Stored<void (*)(uint8_t screen)> forget;
  // The chip's code for a letter. While its dots are not all there, this sends some and returns NONE.
  Stored<uint8_t (*)(Hd44780&, uint8_t letter)> codeOf;
};

class Hd44780 : public TextGrid {
 public:
  // Clocks the high four bits of `bits` in, and takes 100 us or more, which the slowest chip needs.
  // However the screen is wired, this is all that it must offer.
  void (*sendNibble)(uint8_t bits, bool isData);

  // The screen has just got its power.
  void restart();
  void update();
  // For a sleeping box. It takes 6 ms.
  void wipe();

  // `row` counts on through all of our own characters. The right dot is bit 0.
  void sendDots(uint8_t row, uint8_t dots);

 private:
  void sendCommand(uint8_t bits) const;
  void sendData(uint8_t bits) const;
  void beginGettingInStep() const;
  void finishGettingInStep() const;
  void setUp();
  void sendCell(uint8_t cell);
  uint8_t codeOf(uint8_t character);

  uint8_t setUpSteps, pauseTicks, cursor, degreeRowsSent;
  Stopwatch sinceSetUp;
};

}  // namespace cachesmith
