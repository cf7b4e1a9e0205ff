// A matrix keypad: each key joins a row to a column.
#include <util/delay.h>

#include "../board/pins.h"
#include "../core/keys.h"

namespace cachesmith {

const uint8_t TICKS_PER_LOOK = 3;

static void begin(const Part& part) {
  for (const Number& pin : part.keypad.columnPins) pins::makeInput(pin, true);
}

// Only one row is driven at a time, so two keys together cannot short two outputs. One bit for each key.
static uint16_t scan(const Keypad& keypad) {
  uint16_t pressed = 0, bit = 1;
  for (const Number& row : keypad.rowPins) {
    pins::makeOutput(row, false);
    _delay_us(10);  // for the pull-ups to lift the columns that the last row pulled down
    for (const Number& column : keypad.columnPins) {
      if (!pins::read(column)) pressed |= bit;
      bit <<= 1;
    }
    pins::makeInput(row, true);
  }
  return pressed;
}

static uint8_t countOf(const Keypad& keypad) { return keypad.rowPins.size() * keypad.columnPins.size(); }

static void poll(const Part& part) {
  static uint8_t ticksToLook;
  if (ticksToLook-- > 0) return;
  ticksToLook = TICKS_PER_LOOK - 1;
  keys::reportAll(part.keypad.firstKey, countOf(part.keypad), scan(part.keypad), TICKS_PER_LOOK);
}

static bool hasNewPress(const Part& part) {
  return keys::differFrom(part.keypad.firstKey, countOf(part.keypad), scan(part.keypad));
}

const PartCode keypadPart PROGMEM = {begin, poll, nullptr, hasNewPress};

}  // namespace cachesmith
