// A lamp of one colour.
#include "../board/pins.h"
#include "../core/scene.h"
#include "shared/dimming.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.led.pin, part.led.wiredTo == WiredTo::Supply); }

static void refresh(const Part& part) {
  const Led& led = part.led;
  shine(led.pin, shareOf(scene::levelOf(led.lamp), led.brightnessPercent), led.wiredTo);
}

const PartCode ledPart PROGMEM = {begin, nullptr, refresh, nullptr};

}  // namespace cachesmith
