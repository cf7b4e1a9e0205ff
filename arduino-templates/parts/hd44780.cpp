#include "hd44780.h"

#include <util/delay.h>

#include "text-grid.h"

namespace cachesmith {

// Four single nibbles bring it to four-bit mode from any state. Then: two lines, display on, cursor moves right.
static const uint8_t SET_UP[] PROGMEM = {0x30, 0x30, 0x30, 0x20, 0x28, 0x0C, 0x06};
const uint8_t SINGLE_NIBBLES = 4;
const Millis POWER_UP_MS = 100, STEP_MS = 8;
const uint8_t SET_ADDRESS = 0x80, SECOND_LINE = 0x40, OWN_DEGREE_SIGN = 0xDF;

static void sendByte(const Part& part, Hd44780::SendNibble send, uint8_t bits, bool isCharacter) {
  send(part, bits, isCharacter);
  send(part, bits << 4, isCharacter);
  _delay_us(50);
}

void Hd44780::restart() {
  setUpSteps = 0;
  sinceStep.restart();
}

void Hd44780::update(const Part& part, SendNibble send, const List<uint8_t>& cells, uint8_t columns) {
  if (setUpSteps < sizeof SET_UP) {
    if (!sinceStep.hasRun(setUpSteps == 0 ? POWER_UP_MS : STEP_MS)) return;
    sinceStep.restart();
    uint8_t command = pgm_read_byte(&SET_UP[setUpSteps]);
    if (setUpSteps++ < SINGLE_NIBBLES) send(part, command, false);
    else sendByte(part, send, command, false);
    textGrid::markAll(cells);
    isStale = true;
    cursor = NONE;
    return;
  }

  uint8_t cell = isStale ? textGrid::takeChanged(cells) : NONE;
  isStale = cell != NONE;
  if (!isStale) return;
  // On a screen of four rows, the third and fourth go on from the first and second.
  uint8_t row = cell / columns;
  uint8_t address = (row & 1 ? SECOND_LINE : 0) + (row & 2 ? columns : 0) + cell % columns;
  if (address != cursor) sendByte(part, send, SET_ADDRESS | address, false);
  sendByte(part, send, cells[cell] == DEGREE_SIGN[0] ? OWN_DEGREE_SIGN : cells[cell], true);
  cursor = address + 1;
}

}  // namespace cachesmith
