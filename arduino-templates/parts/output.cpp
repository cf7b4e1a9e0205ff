// An active buzzer or a relay: a lamp that is only ever on or off.
#include "../board/pins.h"
#include "../core/scene.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.output.pin, part.output.wiredTo == WiredTo::Supply); }

static void refresh(const Part& part) {
  const Output& output = part.output;
  pins::write(output.pin, (scene::levelOf(output.lamp) != 0) == (output.wiredTo == WiredTo::Ground));
}

const PartCode outputPart PROGMEM = {begin, nullptr, refresh, nullptr};

}  // namespace cachesmith
