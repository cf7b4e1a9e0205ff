// A 128 by 64 OLED on I2C, with an SSD1306 or an SH1106. A whole picture would take half of the RAM, so it is
// written a character at a time. It may come and go.
#include "../board/two-wire-bus.h"
#include "../core/clock.h"
#include "../core/text.h"
#include "dots.h"
#include "text-grid.h"

namespace cachesmith {

const uint8_t HALF_BIT_MICROS = 1;
const uint8_t COMMANDS = 0x00, DATA = 0x40;
const uint8_t DISPLAY_OFF = 0xAE, DISPLAY_ON = 0xAF, CONTRAST = 0x81;
// Off; 64 rows with no offset; turned so that the pins are at the top; the usual wiring of the rows.
static const uint8_t SET_UP[] PROGMEM = {DISPLAY_OFF, 0xA8, 0x3F, 0xD3, 0x00, 0x40, 0xA1, 0xC8, 0xDA, 0x12};
const uint8_t CLEARING_STEPS = 32, CLEARED_AT_ONCE = 32;
const uint8_t CHARACTER_WIDTH = dots::WIDTH + 1;

static uint8_t address = 0x3C;
static bool isThere, isStale;
static uint8_t clearedSteps;

// A message to the screen, for as long as it lives.
class Message : public TwoWireBus {
 public:
  Message(const Oled& oled, uint8_t kind) : TwoWireBus(oled.dataPin, oled.clockPin, HALF_BIT_MICROS) {
    isThere = call(address) && write(kind);
  }
  ~Message() { stop(); }
};

static void setUp(const Oled& oled) {
  address ^= 1;  // it is at 0x3C or 0x3D
  Message message(oled, COMMANDS);
  if (!isThere) return;
  for (const uint8_t& command : SET_UP) message.write(pgm_read_byte(&command));
  // Each has its own way to turn on the supply for the dots.
  message.write(oled.chip == OledChip::Ssd1306 ? 0x8D : 0xAD);
  message.write(oled.chip == OledChip::Ssd1306 ? 0x14 : 0x8B);
  clearedSteps = 0;
  textGrid::markAll(oled.cells);
  isStale = true;
}

// A page is eight rows of dots. The SH1106 has two unseen columns at the left.
static void moveTo(const Oled& oled, uint8_t page, uint8_t x) {
  if (oled.chip == OledChip::Sh1106) x += 2;
  Message message(oled, COMMANDS);
  message.write(0xB0 | page);
  message.write(x & 15);
  message.write(0x10 | x >> 4);
}

static void clearSome(const Oled& oled) {
  moveTo(oled, clearedSteps / 4, clearedSteps % 4 * CLEARED_AT_ONCE);
  Message message(oled, DATA);
  for (uint8_t x = 0; x < CLEARED_AT_ONCE; x++) message.write(0);
  clearedSteps++;
}

static uint8_t doubled(uint8_t fourDots) {
  uint8_t dots = 0;
  for (uint8_t left = 4; left > 0; left--, fourDots <<= 1) dots = dots << 2 | (fourDots & 8 ? 3 : 0);
  return dots;
}

static void drawCell(const Oled& oled, uint8_t cell) {
  uint8_t scale = oled.columns > 10 ? 1 : 2;
  const uint8_t* columns = dots::of(oled.cells[cell]);
  textGrid::markSent(oled.cells, cell);
  for (uint8_t half = 0; half < scale; half++) {
    moveTo(oled, cell / oled.columns * scale + half, cell % oled.columns * CHARACTER_WIDTH * scale);
    Message message(oled, DATA);
    for (uint8_t x = 0; x < dots::WIDTH; x++) {
      uint8_t dots = pgm_read_byte(columns + x);
      if (scale == 2) message.write(dots = doubled(dots >> 4 * half));
      message.write(dots);
    }
  }
}

static void setLight(const Oled& oled) {
  Message message(oled, COMMANDS);
  message.write(CONTRAST);
  message.write(oled.brightnessPercent * 255 / 100);
  message.write(design.screenTexts[oled.screen].text ? DISPLAY_ON : DISPLAY_OFF);
}

static void poll(const Part& part) {
  const Oled& oled = part.oled;
  if (clock::ticks() % 4 == 0) text::follow(oled.screen, 1);
  if (!isThere) {
    if (clock::ticks() % 32 == 31) setUp(oled);
  } else if (clearedSteps < CLEARING_STEPS) {
    clearSome(oled);
  } else if (isStale || clock::ticks() == 0) {
    uint8_t cell = textGrid::firstChanged(oled.cells);
    isStale = cell != NONE;
    if (isStale) drawCell(oled, cell);
    else setLight(oled);
  }
}

static void refresh(const Part& part) {
  textGrid::layOut(part.oled.screen, part.oled.cells, part.oled.columns);
  isStale = true;
}

const PartCode oledPart PROGMEM = {nullptr, poll, refresh};

}  // namespace cachesmith
