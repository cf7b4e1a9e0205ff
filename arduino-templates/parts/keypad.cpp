// A matrix keypad: each key joins a row to a column.
#include "../board/pause.h"
#include "../board/pin-changes.h"
#include "../board/pins.h"
#include "../core/box.h"
#include "../core/clock.h"
#include "../core/keys.h"

namespace cachesmith {

const uint8_t TICKS_PER_LOOK = 3, MOST_ROWS = 4;

static bool canKeysWake;

// Each becomes an output that is low, or an input with its pull-up on.
static void pullLow(const List<const Number>& lines, bool isLow) {
  for (const Number& pin : lines) {
    if (isLow) pins::makeOutput(pin, false);
    else pins::makeInput(pin, true);
  }
}

static void begin(const Part& part) { pullLow(part.keypad.columnPins, false); }

// One bit for each, from the left.
static uint8_t lowColumns(const Keypad& keypad) {
  pauseMicros(10);  // for the pull-ups to lift the columns that the last row pulled down
  uint8_t low = 0, bit = 1;
  for (const Number& column : keypad.columnPins) {
    if (!pins::read(column)) low |= bit;
    bit <<= 1;
  }
  return low;
}

// A keypad has no diodes, so three keys at corners of a rectangle make the fourth seem pressed too, and nothing
// tells which is the ghost. This is true of rows that are joined so. A bounce in mid-scan can hide one corner.
static bool isInDoubt(const uint8_t (&rows)[MOST_ROWS], const uint8_t& row) {
  for (const uint8_t& otherRow : rows) {
    if (&otherRow == &row || !(row & otherRow)) continue;
    uint8_t inEither = row | otherRow;
    bool hasSeveralColumns = uint8_t(inEither & (inEither - 1));
    if (hasSeveralColumns) return true;
  }
  return false;
}

// One bit for each key. A key in doubt counts only if it was down before.
static uint16_t pressedKeys(const Keypad& keypad) {
  // Only one row is driven at a time, so two keys together cannot short two outputs.
  uint8_t seen[MOST_ROWS] = {};
  uint8_t* next = seen;
  for (const Number& pin : keypad.rowPins) {
    pins::makeOutput(pin, false);
    *next++ = lowColumns(keypad);
    pins::makeInput(pin, true);
  }

  static uint8_t down[MOST_ROWS];
  uint16_t pressed = 0;
  for (uint8_t row = MOST_ROWS; row-- > 0;) {
    down[row] = seen[row] != 0 && isInDoubt(seen, seen[row]) ? seen[row] & down[row] : seen[row];
    pressed = pressed << keypad.columnPins.size() | down[row];
  }
  return pressed;
}

static uint8_t countOf(const Keypad& keypad) { return keypad.rowPins.size() * keypad.columnPins.size(); }

// With every row low, any key pulls a column down, which wakes the chip.
static void letKeysWake(const Keypad& keypad, bool isWanted) {
  canKeysWake = isWanted;
  for (const Number& column : keypad.columnPins) pinChanges::watch(column, isWanted);
  pullLow(keypad.rowPins, isWanted);
}

static void poll(const Part& part) {
  const Keypad& keypad = part.keypad;
  if (canKeysWake) letKeysWake(keypad, false);
  if (!clock::isEvery(TICKS_PER_LOOK) && !keys::isSettling()) return;
  keys::reportAll(keypad.firstKey, countOf(keypad), pressedKeys(keypad));
}

static void lookInSleep(const Part& part) {
  const Keypad& keypad = part.keypad;
  if (!canKeysWake && keys::differFrom(keypad.firstKey, countOf(keypad), pressedKeys(keypad))) box::wakeChip();
}

static void rest(const Part& part) {
  const Keypad& keypad = part.keypad;
  pullLow(keypad.rowPins, true);
  // A key that is down would draw current, and hide the others of its column.
  letKeysWake(keypad, keys::keepWatching(keypad.firstKey, countOf(keypad)) && lowColumns(keypad) == 0);
  if (!canKeysWake) box::keepAsking();
}

const PartCode keypadPart PROGMEM = {begin, poll, nullptr, lookInSleep, rest, nullptr, Polling::WhenDue};

}  // namespace cachesmith
