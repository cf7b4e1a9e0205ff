#include "hd44780.h"

#include <util/delay.h>

#include "text-grid.h"

namespace cachesmith {

static const uint8_t SET_UP[] PROGMEM = {
  0x30, 0x30, 0x30, 0x20,  // single nibbles, which bring it to four-bit mode from any state
  0x28, 0x0C, 0x06,        // two lines, display on, cursor moves right
  // Its ROMs differ on all that is not ASCII, so our character 0 is a degree sign.
  SET_CGRAM_ADDRESS, 0b01100, 0b10010, 0b10010, 0b01100, 0, 0, 0, 0,
};
const uint8_t SINGLE_NIBBLES = 4, COMMANDS = 8, DEGREE_CHARACTER = 0;
const Millis POWER_UP_MS = 100, STEP_MS = 8;
const uint8_t SET_ADDRESS = 0x80, SECOND_LINE = 0x40;

void LcdWires::sendByte(uint8_t bits, bool isData) const {
  sendNibble(part, bits, isData);
  sendNibble(part, bits << 4, isData);
  _delay_us(50);
}

void Hd44780::restart() {
  setUpSteps = 0;
  sinceStep.restart();
}

void Hd44780::update(const LcdWires& wires, const List<uint8_t>& cells, uint8_t columns) {
  const LcdHelper* helper = design.lcdHelper;
  if (setUpSteps < sizeof SET_UP) {
    if (setUpSteps < SINGLE_NIBBLES && !sinceStep.hasRun(setUpSteps == 0 ? POWER_UP_MS : STEP_MS)) return;
    sinceStep.restart();
    uint8_t bits = pgm_read_byte(&SET_UP[setUpSteps]);
    if (setUpSteps < SINGLE_NIBBLES) wires.sendNibble(wires.part, bits, false);
    else wires.sendByte(bits, setUpSteps >= COMMANDS);
    setUpSteps++;
    textGrid::markAll(cells);
    if (helper) helper->code->forget(wires.screen);
    isStale = true;
    cursor = NONE;
    return;
  }

  uint8_t cell = isStale ? textGrid::firstChanged(cells) : NONE;
  isStale = cell != NONE;
  if (!isStale) return;
  uint8_t code = cells[cell];
  if (code >= DEGREE_SIGN[0]) code = helper ? helper->code->codeOf(wires, cells, code) : DEGREE_CHARACTER;
  if (code == NONE) {
    cursor = NONE;  // it is in the CGRAM now
    return;
  }
  // On a screen of four rows, the third and fourth go on from the first and second.
  uint8_t row = cell / columns;
  uint8_t address = (row & 1 ? SECOND_LINE : 0) + (row & 2 ? columns : 0) + cell % columns;
  if (address != cursor) wires.sendByte(SET_ADDRESS | address, false);
  wires.sendByte(code, true);
  textGrid::markSent(cells, cell);
  cursor = address + 1;
}

}  // namespace cachesmith
