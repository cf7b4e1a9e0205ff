// The step that leaves lamps on or off, and goes on at once.
#include "../core/cue-player.h"
#include "../rules/lights.h"

namespace cachesmith {

static bool update(const Step& step, CuePlayer&) {
  const Light& light = step.light;
  for (const Number& lamp : light.lamps) {
    if (light.isOn) lights::turnOn(lamp, light.color);
    else lights::turnOff(lamp);
  }
  return true;
}

const StepCode lightStep PROGMEM = {update, nullptr};

}  // namespace cachesmith
