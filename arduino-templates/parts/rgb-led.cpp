// A red, a green and a blue LED in one, with a common leg.
#include "../board/pins.h"
#include "../core/scene.h"
#include "shared/dimming.h"

namespace cachesmith {

static void begin(const Part& part) {
  const RgbLed& led = part.rgbLed;
  bool darkLevel = led.wiredTo == WiredTo::Supply;
  pins::makeOutput(led.redPin, darkLevel);
  pins::makeOutput(led.greenPin, darkLevel);
  pins::makeOutput(led.bluePin, darkLevel);
}

static void refresh(const Part& part) {
  const RgbLed& led = part.rgbLed;
  Color color = scene::colorOf(led.lamp);
  shine(led.redPin, shareOf(color.red, led.brightnessPercent), led.wiredTo);
  shine(led.greenPin, shareOf(color.green, led.brightnessPercent), led.wiredTo);
  shine(led.bluePin, shareOf(color.blue, led.brightnessPercent), led.wiredTo);
}

const PartCode rgbLedPart PROGMEM = {begin, nullptr, refresh, nullptr};

}  // namespace cachesmith
