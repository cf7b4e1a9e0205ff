// A lamp of one colour.
#include "../board/dimmer.h"
#include "../board/pins.h"
#include "../core/scene.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.led.pin, part.led.wiredTo == WiredTo::Supply); }

static void refresh(const Part& part) {
  const Led& led = part.led;
  uint8_t share = scene::levelOf(led.lamp);
  if (share != 0) share = (uint16_t(share) * led.brightnessPercent + 99) / 100;
  dimmer::set(led.pin, led.wiredTo == WiredTo::Ground ? share : 255 - share);
}

const PartCode ledPart PROGMEM = {begin, nullptr, refresh};

}  // namespace cachesmith
