#include "wiring-test.h"

#include "clock.h"
#include "locks.h"
#include "scene.h"

namespace cachesmith {
namespace wiringTest {

static const char DIGITS[] PROGMEM = "12345678";
const uint16_t SCROLL_MS = 400;

static Probe tested;
static uint8_t testedNumber;
static uint32_t testedValue;
static Stopwatch sinceSet;

static bool isPossible(Probe probe, uint8_t number, uint32_t value) {
  switch (probe) {
    case Probe::Nothing: return true;
    case Probe::Lamp: return number < design.lampColors.size();
    case Probe::Voice: return value >= 31 && value <= 8000;
    case Probe::Screen: return number < design.screenTexts.size();
    case Probe::Lock: return number < locks::MOST && (value <= 180 || value == NONE);
    default: return false;
  }
}

bool set(Probe probe, uint8_t number, uint32_t value) {
  if (!isPossible(probe, number, value)) return false;
  locks::closeAll();
  tested = probe;
  testedNumber = number;
  testedValue = value;
  sinceSet.restart();
  if (probe == Probe::Lock && value == NONE) locks::open(number);
  if (probe == Probe::Lock && value != NONE) locks::jog(number, value);
  scene::touch();
  return true;
}

void end() { set(Probe::Nothing, 0, 0); }

void paint() {
  if (tested == Probe::Lamp) scene::light(testedNumber, testedValue);
  if (tested == Probe::Voice) scene::sound(testedNumber, testedValue);
  if (tested == Probe::Screen) scene::write(testedNumber, DIGITS, sinceSet, SCROLL_MS);
}

}  // namespace wiringTest
}  // namespace cachesmith
