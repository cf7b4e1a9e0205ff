#include "hd44780.h"

#include "../../board/pause.h"

namespace cachesmith {

const uint8_t CLEAR = 0x01, UNDO_SHIFT = 0x02, CURSOR_MOVES_RIGHT = 0x06, DISPLAY_ON = 0x0C;
const uint8_t FOUR_BITS = 0x20, TWO_LINES = 0x08, EIGHT_BITS = 0x30;
const uint8_t SET_CGRAM_ADDRESS = 0x40, SET_ADDRESS = 0x80, SECOND_LINE = 0x40;
const uint8_t SET_UP_STEPS = 3;
const uint8_t POWER_UP_TICKS = 50, SLOW_COMMAND_TICKS = 3;

// Its ROMs differ on all that is not ASCII, so our character 0 is a degree sign.
static const uint8_t DEGREE_ROWS[CHARACTER_ROWS] PROGMEM = {0b01100, 0b10010, 0b10010, 0b01100};

void Hd44780::sendCommand(uint8_t bits) const {
  sendNibble(bits, false);
  sendNibble(bits << 4, false);
}

void Hd44780::sendData(uint8_t bits) const {
  sendNibble(bits, true);
  sendNibble(bits << 4, true);
}

void Hd44780::sendDots(uint8_t row, uint8_t dots) {
  cursor = NONE;  // it moves into the CGRAM
  sendCommand(SET_CGRAM_ADDRESS | row);
  sendData(dots);
}

// Three nibbles of EIGHT_BITS and one of FOUR_BITS bring it into step from any state. The first may finish a
// slow command, and needs 4.1 ms.
void Hd44780::beginGettingInStep() const { sendNibble(EIGHT_BITS, false); }

// All at once, since it shows only one line meanwhile.
void Hd44780::finishGettingInStep() const {
  sendCommand(EIGHT_BITS | EIGHT_BITS >> 4);
  sendNibble(FOUR_BITS, false);
  sendCommand(FOUR_BITS | TWO_LINES);
}

void Hd44780::restart() {
  setUpSteps = 0;
  pauseTicks = POWER_UP_TICKS;
}

void Hd44780::wipe() {
  beginGettingInStep();
  pauseMicros(4100);
  finishGettingInStep();
  sendCommand(CLEAR);
  setUpSteps = 0;
  pauseTicks = SLOW_COMMAND_TICKS;
}

// None of this shows on a screen that is in order.
void Hd44780::setUp() {
  uint8_t step = setUpSteps++;
  if (step == 1) return finishGettingInStep();
  pauseTicks = SLOW_COMMAND_TICKS;
  if (step == 0) return beginGettingInStep();

  sendCommand(DISPLAY_ON);
  sendCommand(CURSOR_MOVES_RIGHT);
  sendCommand(UNDO_SHIFT);
  const LcdHelper* helper = design.lcdHelper;
  if (helper) helper->code->forget(screen);
  cursor = degreeRowsSent = 0;
  sinceSetUp.restart();
  beginSweep();
}

// While the dots of a character of our own are not all there, this sends some and returns NONE.
uint8_t Hd44780::codeOf(uint8_t character) {
  if (character < uint8_t(DEGREE_SIGN[0])) return character;
  const LcdHelper* helper = design.lcdHelper;
  if (helper) return helper->code->codeOf(*this, character);
  uint8_t row = degreeRowsSent;
  if (row == CHARACTER_ROWS) return 0;
  degreeRowsSent++;
  sendDots(row, flash::readByte(&DEGREE_ROWS[row]));
  return NONE;
}

void Hd44780::sendCell(uint8_t cell) {
  uint8_t code = codeOf(cells[cell]);
  if (code == NONE) return;
  // On a screen of four rows, the third and fourth go on from the first and second.
  uint8_t row = cell / columns, column = cell % columns;
  uint8_t address = (row & 1 ? SECOND_LINE : 0) + (row & 2 ? columns : 0) + column;
  if (address != cursor) sendCommand(SET_ADDRESS | address);
  sendData(code);
  markSent(cell);
  cursor = address + 1;
}

void Hd44780::update() {
  if (setUpSteps == SET_UP_STEPS && sinceSetUp.hasRun(TICKS_PER_SWEEP * TICK_MS)) setUpSteps = 0;
  if (pauseTicks > 0) {
    pauseTicks--;
  } else if (setUpSteps < SET_UP_STEPS) {
    setUp();
  } else {
    uint8_t cell = firstChanged();
    if (cell == NONE) cell = nextToSweep();
    if (cell == NONE) return;
    sendCell(cell);
  }
  clock::wantNextTick();
}

}  // namespace cachesmith
