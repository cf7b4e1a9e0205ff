// A character LCD with an I2C backpack (a PCF8574), whose address is found by asking. It may come and go.
#include "../board/two-wire-bus.h"
#include "../core/text.h"
#include "hd44780.h"
#include "text-grid.h"

namespace cachesmith {

const uint8_t HALF_BIT_MICROS = 5;
const uint8_t IS_DATA = 1, ENABLE = 4, BACKLIGHT = 8;
const uint8_t TICKS_PER_CHECK = 128;

static Hd44780 chip;
static uint8_t address;  // 0 while there is no screen
static uint8_t searchCount, backlight;

static bool write(const Lcd& lcd, uint8_t to, uint8_t bits, bool isClocked) {
  TwoWireBus bus(lcd.dataPin, lcd.clockPin, HALF_BIT_MICROS);
  bool isThere = bus.call(to) && bus.write(bits | backlight);
  if (isThere && isClocked) isThere = bus.write(bits | backlight | ENABLE) && bus.write(bits | backlight);
  bus.stop();
  address = isThere ? to : 0;
  return isThere;
}

static void sendNibble(const Part& part, uint8_t bits, bool isData) {
  if (address != 0) write(part.lcd, address, (bits & 0xF0) | (isData ? IS_DATA : 0), true);
}

// A PCF8574 is at 0x20 to 0x27, and a PCF8574A at 0x38 to 0x3F.
static void search(const Lcd& lcd) {
  searchCount++;
  uint8_t tried = (searchCount & 8 ? 0x38 : 0x20) + (searchCount & 7);
  if (lcd.sharesWithOled && (tried == 0x3C || tried == 0x3D)) return;
  if (write(lcd, tried, 0, false)) chip.restart();
}

static void poll(const Part& part) {
  const Lcd& lcd = part.lcd;
  if (clock::ticks() % 4 == 0) text::follow(lcd.screen, 1);
  if (address == 0) search(lcd);
  else if (clock::ticks() % TICKS_PER_CHECK == 0) write(lcd, address, 0, false);
  else chip.update(LcdWires{part, lcd.screen, sendNibble}, lcd.cells, lcd.columns);
}

static void refresh(const Part& part) {
  const Lcd& lcd = part.lcd;
  textGrid::layOut(lcd.screen, lcd.cells, lcd.columns);
  chip.noteChange();
  // The light follows at the next write, so it does not flicker between two texts.
  backlight = design.screenTexts[lcd.screen].text ? BACKLIGHT : 0;
}

const PartCode lcdPart PROGMEM = {nullptr, poll, refresh};

}  // namespace cachesmith
