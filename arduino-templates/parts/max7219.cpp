// One to four 8 by 8 LED matrices in a row, each run by a MAX7219 chip. It shows text, or spots that are lamps.
#include "../board/pins.h"
#include "../board/shifter.h"
#include "../core/progress.h"
#include "../core/scene.h"
#include "../core/text.h"
#include "shared/dots.h"

namespace cachesmith {

const uint8_t SIDE = 8, MOST_MODULES = 4;
const uint8_t CHARACTER_WIDTH = dots::WIDTH + 1;
enum Register : uint8_t { FirstRow = 1, DecodeMode = 9, Intensity, ScanLimit, Running, DisplayTest = 15 };

// As the chips take it: for each row, a byte for each module.
struct Picture {
  uint8_t anyDots;
  uint8_t rows[SIDE][MOST_MODULES];
};

// The first of `values` goes to the farthest module, which is the leftmost.
static void send(const Max7219& matrix, uint8_t address, const uint8_t* values) {
  shifter::select(matrix.dataPin, matrix.clockPin, matrix.loadPin);
  for (uint8_t left = matrix.modules; left > 0; left--) {
    shifter::writeHighBitFirst(address);
    shifter::writeHighBitFirst(*values++);
  }
  shifter::release();
}

static void sendToAll(const Max7219& matrix, Register address, uint8_t value) {
  uint8_t values[MOST_MODULES] = {value, value, value, value};
  send(matrix, address, values);
}

static void begin(const Part& part) {
  const Max7219& matrix = part.max7219;
  pins::makeOutput(matrix.loadPin, true);
  pins::makeOutput(matrix.clockPin, true);
  pins::makeOutput(matrix.dataPin, false);
}

static void poll(const Part& part) {
  text::follow(part.max7219.screen);
  scene::touchNowAndThen();
}

// `column` counts from the left of all modules, and `dots` has the top one in bit 0.
// Modules are wired in different ways, so the picture of each is mirrored and turned to suit.
static void drawColumn(const Max7219& matrix, Picture& picture, uint8_t column, uint8_t dots) {
  picture.anyDots |= dots;
  uint8_t module = column / SIDE;
  if (matrix.isMirrored) column = SIDE - 1 - column % SIDE;
  for (uint8_t row = 0; dots != 0; row++, dots >>= 1) {
    if (!(dots & 1)) continue;
    uint8_t x = column % SIDE, y = row;
    for (uint8_t turns = uint8_t(Turned(matrix.turned)); turns > 0; turns--) {
      uint8_t turnedX = SIDE - 1 - y;
      y = x;
      x = turnedX;
    }
    picture.rows[y][module] |= 0x80 >> x;
  }
}

static void drawText(const Max7219& matrix, Picture& picture, const ScreenText& shown) {
  uint8_t width = SIDE * matrix.modules;
  uint16_t textWidth = text::lengthOf(shown.text) * CHARACTER_WIDTH;
  uint16_t scrolled = text::scroll(matrix.screen, textWidth <= width + 1U, CHARACTER_WIDTH);

  char window[SIDE * MOST_MODULES / CHARACTER_WIDTH + 2];
  text::spell(shown.text, shown.capitals, scrolled / CHARACTER_WIDTH, window, sizeof window);
  const char* character = window;
  uint8_t within = scrolled % CHARACTER_WIDTH;
  for (uint8_t x = 0; x < width; x++) {
    if (within < dots::WIDTH) {
      drawColumn(matrix, picture, x, flash::readByte(dots::of(*character) + within++));
    } else {
      within = 0;
      character++;
    }
  }
}

// A lamp that is on is a block of two by two. One that is off is a dot, so the finder sees where it is.
static void drawSpots(const Max7219& matrix, Picture& picture) {
  uint8_t lamp = matrix.firstLamp;
  for (const Spot& spot : matrix.spots) {
    uint8_t column = spot.column - 1, top = 1 << (spot.row - 1);
    if (scene::levelOf(lamp++) != 0) {
      drawColumn(matrix, picture, column, top * 3);
      drawColumn(matrix, picture, column + 1, top * 3);
    } else if (progress.phase == Phase::Playing) {
      drawColumn(matrix, picture, column, top);
    }
  }
}

static void refresh(const Part& part) {
  const Max7219& matrix = part.max7219;
  const ScreenText& shown = design.screenTexts[matrix.screen];
  Picture picture = {};
  drawText(matrix, picture, shown);
  if (!shown.text) drawSpots(matrix, picture);

  // The chip is set up afresh each time, so a glitch on its leads does not last.
  sendToAll(matrix, DisplayTest, 0);
  sendToAll(matrix, ScanLimit, SIDE - 1);
  sendToAll(matrix, DecodeMode, 0);
  sendToAll(matrix, Intensity, uint8_t(matrix.brightnessPercent - 1) * 16U / 100);
  for (uint8_t row = 0; row < SIDE; row++) send(matrix, FirstRow + row, picture.rows[row]);
  sendToAll(matrix, Running, picture.anyDots != 0);
}

const PartCode max7219Part PROGMEM = {begin, poll, refresh, nullptr, nullptr, refresh, Polling::WhenDue};

}  // namespace cachesmith
