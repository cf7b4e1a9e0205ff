// A character LCD with an I2C backpack.
#include "../core/clock.h"
#include "shared/backpack.h"
#include "shared/hd44780.h"

namespace cachesmith {

const Millis CHECK_MS = 262;
// Every address, and a few probes.
const uint8_t SEARCHES_IN_SLEEP = 24;

static Hd44780 chip;
static Stopwatch sinceCheck;

static void begin(const Part& part) {
  const Lcd& lcd = part.lcd;
  chip.sendNibble = backpack::sendNibble;
  chip.begin(lcd.screen, lcd.cells, lcd.columns);
  backpack::begin(lcd);
}

// Searches for it if it is missing. Returns whether it was there already.
static bool checkBackpack() {
  if (backpack::isFound()) return true;
  if (backpack::search()) {
    backpack::sendLight();
    chip.restart();
  }
  return false;
}

static void poll(const Part&) {
  chip.follow();
  if (!checkBackpack()) {
    clock::wantNextTick();
  } else if (sinceCheck.lap(CHECK_MS)) {
    backpack::sendLight();
  } else {
    chip.update();
  }
  backpack::endMessage();
}

static void refresh(const Part&) {
  chip.layOut();
  backpack::wantLight(chip.hasText);
}

static void keepDark(const Part&) {
  // A backpack that was reset has its light on, and E high.
  if (backpack::isFound()) backpack::sendLight();
  backpack::endMessage();
  for (uint8_t left = SEARCHES_IN_SLEEP; left > 0; left--) checkBackpack();
  if (backpack::isFound()) chip.wipe();
  backpack::endMessage();
}

const PartCode lcdPart PROGMEM = {begin, poll, refresh, nullptr, nullptr, keepDark, Polling::WhenDue};

}  // namespace cachesmith
