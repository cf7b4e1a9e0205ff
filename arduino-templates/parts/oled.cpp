// A 128 by 64 OLED on I2C, with an SSD1306 or an SH1106. A whole picture would take half of the RAM, so it is
// written a character at a time. It may come and go, and it is set up and written afresh every four seconds.
#include "../board/two-wire-bus.h"
#include "../core/clock.h"
#include "shared/dots.h"
#include "shared/text-grid.h"

namespace cachesmith {

const uint8_t HALF_BIT_MICROS = 1;
const uint8_t COMMANDS = 0x00, DATA = 0x40;
const uint8_t DISPLAY_OFF = 0xAE, DISPLAY_ON = 0xAF, CONTRAST = 0x81, NOTHING = 0xE3;
const uint8_t WIDTH = 128, CHARACTER_WIDTH = dots::WIDTH + 1;
const uint8_t POWER_UP_TICKS = 50;

// Every setting that noise could change. None of this shows on a screen that is in order.
static const uint8_t SSD1306_SET_UP[] PROGMEM = {
  0x2E, 0x23, 0x00, 0xD6, 0x00,  // no scrolling, fading or zoom
  0x20, 0x02, 0x21, 0x00, 0x7F,  // written a page at a time, over its whole width
  0xD5, 0x80, 0xDB, 0x20,        // its clock and voltage as they start
  0x8D, 0x14,                    // the supply for the dots
};
static const uint8_t SH1106_SET_UP[] PROGMEM = {
  0xEE,                          // written in the plain way
  0xD5, 0x50, 0xDB, 0x35, 0x32,  // its clock and voltages as they start
  0xAD, 0x8B,                    // the supply for the dots
};
static const uint8_t COMMON_SET_UP[] PROGMEM = {
  0xA8, 0x3F, 0xD3, 0x00, 0x40,  // 64 rows with no offset
  0xA1, 0xC8, 0xDA, 0x12,        // turned so that the pins are at the top; the usual wiring of the rows
  0xD9, 0x22, 0xA4, 0xA6,        // the usual charging time; neither all lit nor inverted
};

// What one tick sends: a cell, by its number, or one of these.
enum Job : uint8_t { SetUp = 253, SetLight = 254 };

static TextGrid grid;
static uint8_t address = 0x3C;  // or 0x3D
static uint8_t job, lastJob;
static bool isHeard, wasHeard, isRepeating, isLightStale, isSetUp;
static uint16_t ticksToSetUp = POWER_UP_TICKS;

using twoWireBus::write;

// twoWireBus::stop() ends it.
static void beginMessage(const Oled& oled, uint8_t kind) {
  twoWireBus::choose(oled.dataPin, oled.clockPin, HALF_BIT_MICROS);
  isHeard = twoWireBus::call(address);
  write(kind);
}

static void writeAll(const uint8_t* inFlash, uint8_t count) {
  while (count-- > 0) write(flash::readByte(inFlash++));
}

static void setUp(const Oled& oled) {
  beginMessage(oled, COMMANDS);
  write(NOTHING);  // for a stray command that still waits for its value
  if (oled.chip == OledChip::Ssd1306) writeAll(SSD1306_SET_UP, sizeof SSD1306_SET_UP);
  else writeAll(SH1106_SET_UP, sizeof SH1106_SET_UP);
  writeAll(COMMON_SET_UP, sizeof COMMON_SET_UP);
  twoWireBus::stop();
}

// A page is eight rows of dots. The SH1106 has two unseen columns at the left.
static void moveTo(const Oled& oled, uint8_t page, uint8_t x) {
  if (oled.chip == OledChip::Sh1106) x += 2;
  beginMessage(oled, COMMANDS);
  write(0xB0 | page);
  write(x & 15);
  write(0x10 | x >> 4);
  twoWireBus::stop();
}

static uint8_t doubled(uint8_t fourDots) {
  uint8_t dots = 0;
  for (uint8_t pair = 0b11; pair != 0; pair <<= 2, fourDots >>= 1) {
    if (fourDots & 1) dots |= pair;
  }
  return dots;
}

// With the gap after it, and for the last in a row the margin. So the cells cover every dot.
static void drawCell(const Oled& oled, uint8_t cell) {
  uint8_t scale = grid.columns > 10 ? 1 : 2;
  uint8_t row = cell / grid.columns, column = cell % grid.columns;
  uint8_t width = CHARACTER_WIDTH * scale, left = column * width;
  if (uint8_t(column + 1) == grid.columns) width = WIDTH - left;
  bool isInPlace = scale == 1 && column > 0 && uint8_t(cell - 1) == lastJob;
  const uint8_t* columns = dots::of(grid.cells[cell]);
  for (uint8_t half = 0; half < scale; half++) {
    if (!isInPlace) moveTo(oled, row * scale + half, left);
    beginMessage(oled, DATA);
    for (uint8_t x = 0; x < width; x++) {
      uint8_t within = scale == 1 ? x : x / 2;
      uint8_t dots = within < dots::WIDTH ? flash::readByte(columns + within) : 0;
      write(scale == 1 ? dots : doubled(half ? dots >> 4 : dots));
    }
    twoWireBus::stop();
  }
}

static void setLight(const Oled& oled) {
  beginMessage(oled, COMMANDS);
  write(CONTRAST);
  write(oled.brightnessPercent * 255U / 100);
  write(grid.hasText ? DISPLAY_ON : DISPLAY_OFF);
  twoWireBus::stop();
}

// NONE if there is nothing to do. The light comes after the cells that have changed, and before the sweep goes on.
static uint8_t takeJob() {
  if (ticksToSetUp == 0) {
    ticksToSetUp = TextGrid::TICKS_PER_SWEEP;
    grid.beginSweep();
    if (!isSetUp) grid.markAll();
    isSetUp = isLightStale = true;
    return SetUp;
  }
  if (!isSetUp) return NONE;
  uint8_t cell = grid.firstChanged();
  if (cell == NONE) {
    uint8_t ticks = clock::ticks();
    // Twice a second in any case, to notice a screen that comes or goes.
    if (isLightStale || ticks == 0) {
      isLightStale = false;
      return SetLight;
    }
    if (ticks % 2 == 0) cell = grid.nextToSweep();  // a large letter takes over a tick, so a sweep leaves gaps
  }
  if (cell != NONE) grid.markSent(cell);
  return cell;
}

static void begin(const Part& part) { grid.begin(part.oled.screen, part.oled.cells, part.oled.columns); }

// Some modules cannot acknowledge. So a job that seems unheard is done again at the other address.
// It is kept out of poll(), which would otherwise save all the processor's registers in every tick.
static void __attribute__((noinline)) doJob(const Oled& oled) {
  if (job == SetUp) setUp(oled);
  else if (job == SetLight) setLight(oled);
  else drawCell(oled, job);

  if (!isHeard) address ^= 1;
  isRepeating = !isHeard && !isRepeating;
  if (isRepeating) return;
  bool isJustPluggedIn = isHeard && !wasHeard && job != SetUp;
  if (isJustPluggedIn) {
    isSetUp = false;
    ticksToSetUp = POWER_UP_TICKS;
  }
  wasHeard = isHeard;
  lastJob = job;
}

static void poll(const Part& part) {
  grid.follow();
  if (ticksToSetUp > 0) ticksToSetUp--;
  if (!isRepeating) job = takeJob();
  if (job != NONE) doJob(part.oled);
}

static void refresh(const Part&) {
  grid.layOut();
  isLightStale = true;
}

// Also as the box goes to sleep, which may be before a long text has been wiped.
static void keepDark(const Part& part) {
  for (uint8_t left = 2; left > 0; left--, address ^= 1) setLight(part.oled);
}

const PartCode oledPart PROGMEM = {begin, poll, refresh, nullptr, keepDark, keepDark};

}  // namespace cachesmith
