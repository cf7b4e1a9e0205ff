#include "wiring-test.h"

#include "clock.h"
#include "locks.h"
#include "scene.h"
#include "screen-helper.h"

namespace cachesmith {
namespace wiringTest {

static PartTest tested;
static Stopwatch sinceSet;

static bool isPossible(const PartTest& request) {
  Probe probe = request.probe;
  uint8_t number = request.number;
  if (probe == Probe::Nothing) return true;
  if (probe == Probe::Lamp) return number < design.lampColors.size();
  if (probe == Probe::Screen) return number < design.screenTexts.size();
  if (request.value > UINT16_MAX) return false;
  uint16_t value = request.value;
  if (probe == Probe::Voice) return value >= 31 && value <= 8000;
  return probe == Probe::Lock && number < locks::MOST && (value <= 180 || value == NONE);
}

bool set(const PartTest& request) {
  if (!isPossible(request)) return false;
  tested = request;
  locks::closeAll();
  scene::touch();
  sinceSet.restart();
  if (tested.probe != Probe::Lock) return true;
  uint8_t degrees = tested.value;
  if (degrees == NONE) locks::open(tested.number);
  else locks::jog(tested.number, degrees);
  return true;
}

void end() {
  tested.probe = Probe::Nothing;
  locks::closeAll();
  scene::touch();
}

void paint() {
  uint8_t number = tested.number;
  if (tested.probe == Probe::Lamp) scene::light(number, tested.value);
  else if (tested.probe == Probe::Voice) scene::sound(number, tested.value);
  else if (tested.probe == Probe::Screen) screenHelper().paintTest(number, sinceSet);
}

}  // namespace wiringTest
}  // namespace cachesmith
