// A character LCD on six pins, with its RW leg at ground. Nothing is ever read, so it cannot hang the box.
#include "../board/pause.h"
#include "../board/pins.h"
#include "shared/hd44780.h"

namespace cachesmith {

static const ParallelLcd* wiring;
static Hd44780 chip;

// Each write to a pin takes over a microsecond, which is all that the chip asks for between two edges.
static void sendNibble(uint8_t bits, bool isData) {
  const ParallelLcd& lcd = *wiring;
  pins::makeOutput(lcd.rsPin, isData);
  pins::makeOutput(lcd.d4Pin, bits & 0x10);
  pins::makeOutput(lcd.d5Pin, bits & 0x20);
  pins::makeOutput(lcd.d6Pin, bits & 0x40);
  pins::makeOutput(lcd.d7Pin, bits & 0x80);
  pins::write(lcd.enablePin, true);
  pins::write(lcd.enablePin, false);
  pauseMicros(90);
}

static void begin(const Part& part) {
  const ParallelLcd& lcd = part.parallelLcd;
  wiring = &lcd;
  pins::makeOutput(lcd.enablePin, false);
  chip.sendNibble = sendNibble;
  chip.begin(lcd.screen, lcd.cells, lcd.columns);
  chip.restart();
}

static void poll(const Part&) {
  chip.follow();
  chip.update();
}

static void refresh(const Part&) { chip.layOut(); }

static void keepDark(const Part&) { chip.wipe(); }

const PartCode parallelLcdPart PROGMEM = {begin, poll, refresh, nullptr, nullptr, keepDark, Polling::WhenDue};

}  // namespace cachesmith
