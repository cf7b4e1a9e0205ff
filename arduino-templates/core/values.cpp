#include "values.h"

#include "design.h"
#include "dials.h"
#include "play-log.h"
#include "progress.h"

namespace cachesmith {

namespace values {

const char* shownEntry;
int16_t* counters;

static uint8_t __attribute__((noinline)) smallNumberOf(Value value) {
  switch (value) {
    case Value::Stage: return progress.stage + 1;
    case Value::Minutes: return tallies.minutes;
    case Value::Mistakes: return tallies.mistakes;
    case Value::Failures: return playLog::standing().failures;
    case Value::Battery: return tallies.batteryTenths;
    case Value::Par: return tallies.par;
    case Value::Hint: return tallies.hint;
    case Value::Size: return tallies.size;
    case Value::RightPlace: return tallies.rightPlace;
    case Value::RightSymbol: return tallies.rightSymbol;
    case Value::Pressed: return tallies.pressed;
    case Value::EntryLength: return tallies.attempt.entryLength;
    case Value::Signal: return tallies.attempt.signal;
    case Value::WiresParted: return tallies.attempt.wiresParted;
    case Value::WrongWires: return tallies.attempt.wrongWires;
    case Value::LampsLit: return tallies.attempt.lampsLit;
    default: return tallies.triesLeft;
  }
}

const char* wordOf(Value value) {
  return value == Value::Entry ? tallies.entry : value == Value::Code ? tallies.code : value == Value::Dial ? tallies.dial : nullptr;
}

int32_t numberOf(Value value) {
  if (uint8_t(value) >= FIRST_COUNTER_VALUE) return counterOf(value);
  if (uint8_t(value) >= FIRST_DIAL_VALUE) return dials::valueOf(uint8_t(value) - FIRST_DIAL_VALUE);
  const LogCounts& counts = playLog::counts();
  if (value == Value::Finder) return counts.wins + design.findsBefore;
  if (value == Value::Games) return counts.games;
  if (value == Value::PowerUps) return counts.powerUps;
  if (value == Value::Distance || value == Value::Metres) return tallies.metres;
  if (value == Value::ParLeft) return int32_t(tallies.par) - tallies.moves;
  return value == Value::Level      ? uint16_t(progress.level + 1)
         : value == Value::Score    ? progress.level
         : value == Value::TimeLeft ? tallies.secondsLeft
         : value == Value::Moves    ? tallies.moves
                                    : smallNumberOf(value);
}

static void addNumber(Window& window, uint32_t number) {
  char digits[10];
  uint8_t count = 0;
  do digits[count++] = '0' + number % 10;
  while (number /= 10);
  while (count > 0) window.add(digits[--count]);
}

// Such as 2:05 or 8.4.
static void __attribute__((noinline, noclone)) addTwoParts(Window& window, uint32_t number, uint8_t base) {
  uint8_t rest = number % base;
  addNumber(window, number / base);
  window.add(base == 10 ? '.' : ':');
  if (base > 10 && rest < 10) window.add('0');
  addNumber(window, rest);
}

static void addWord(Window& window, const char* word) {
  while (*word != '\0') window.add(*word++);
}

static void spell(Value value, Window& window) {
  const char* word = value == Value::Entry && shownEntry ? shownEntry : wordOf(value);
  if (word) return addWord(window, word);

  int32_t number = numberOf(value);
  if (number < 0) {
    window.add('-');
    number = -number;
  }
  bool isFar = value == Value::Distance && number >= 10000;
  if (isFar) number = uint32_t(number + 50) / 100;

  if (value == Value::TimeLeft) addTwoParts(window, number, 60);
  else if (value == Value::Battery || isFar) addTwoParts(window, number, 10);
  else addNumber(window, number);

  if (value != Value::Distance) return;
  window.add(' ');
  if (isFar) window.add('k');
  window.add('m');
}

}  // namespace values

const SpellerCode valuesSpeller PROGMEM = {values::spell};

}  // namespace cachesmith
