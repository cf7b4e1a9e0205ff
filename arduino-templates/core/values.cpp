#include "values.h"

#include "design.h"
#include "play-log.h"
#include "progress.h"

namespace cachesmith {

void __attribute__((noinline)) Window::add(char character) {
  uint16_t index = length++ - first;  // wraps to a large number before the window
  if (index < count) characters[index] = character;
}

namespace values {

const char* shownEntry;

static uint8_t __attribute__((noinline)) smallNumberOf(Value value) {
  switch (value) {
    case Value::Stage: return progress.stage + 1;
    case Value::Minutes: return counters.minutes;
    case Value::Mistakes: return counters.mistakes;
    case Value::Failures: return playLog::standing().failures;
    case Value::Battery: return counters.batteryTenths;
    case Value::Par: return counters.par;
    case Value::Hint: return counters.hint;
    case Value::Size: return counters.size;
    case Value::RightPlace: return counters.rightPlace;
    case Value::RightSymbol: return counters.rightSymbol;
    default: return counters.triesLeft;
  }
}

int32_t numberOf(Value value) {
  const LogCounts& counts = playLog::counts();
  if (value == Value::Finder) return counts.wins + design.findsBefore;
  if (value == Value::Games) return counts.games;
  if (value == Value::PowerUps) return counts.powerUps;
  if (value == Value::Distance || value == Value::Metres) return counters.metres;
  if (value == Value::ParLeft) return int32_t(counters.par) - counters.moves;
  return value == Value::Level      ? uint16_t(progress.level + 1)
         : value == Value::Score    ? progress.level
         : value == Value::TimeLeft ? counters.secondsLeft
         : value == Value::Moves    ? counters.moves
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

void spell(Value value, Window& window) {
  if (value == Value::Entry) return addWord(window, shownEntry ? shownEntry : counters.entry);
  if (value == Value::Code) return addWord(window, counters.code);
  if (value == Value::Dial) return addWord(window, counters.dial);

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
}  // namespace cachesmith
