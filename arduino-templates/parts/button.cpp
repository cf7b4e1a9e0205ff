// A push button.
#include "../board/pins.h"
#include "../board/power.h"
#include "../core/keys.h"

namespace cachesmith {

static void begin(const Part& part) {
  const Button& button = part.button;
  pins::makeInput(button.pin, button.wiredTo == WiredTo::Ground);
  power::wakeOn(button.pin);
}

static void poll(const Part& part) {
  const Button& button = part.button;
  keys::report(button.key, pins::read(button.pin) == (button.wiredTo == WiredTo::Supply));
}

const PartCode buttonPart PROGMEM = {begin, poll, nullptr};

}  // namespace cachesmith
