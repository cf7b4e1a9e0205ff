// A two-legged LED between two pins: red when the current goes one way, green when it goes the other.
#include "../board/pins.h"
#include "../core/scene.h"
#include "shared/dimming.h"

namespace cachesmith {

static void begin(const Part& part) {
  pins::makeOutput(part.bicolorLed.redPin, false);
  pins::makeOutput(part.bicolorLed.greenPin, false);
}

// To mix them, red has the start of each dimming period and green the end.
static void refresh(const Part& part) {
  const BicolorLed& led = part.bicolorLed;
  Color color = scene::colorOf(led.lamp);
  uint16_t both = color.red + color.green;
  if (both > 255) {
    color.red = 255U * color.red / both;
    color.green = 255 - color.red;
  }
  dimmer::set(led.redPin, shareOf(color.red, led.brightnessPercent));
  dimmer::set(led.greenPin, shareOf(color.green, led.brightnessPercent), dimmer::AtEnd);
}

const PartCode bicolorLedPart PROGMEM = {begin, nullptr, refresh, nullptr};

}  // namespace cachesmith
