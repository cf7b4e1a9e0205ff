// A lead between two pins. It is on while it joins them.
#include "../board/pause.h"
#include "../board/pins.h"
#include "../core/keys.h"

namespace cachesmith {

static void begin(const Part& part) {
  pins::makeInput(part.jumper.pin, true);
  pins::makeInput(part.jumper.otherPin, true);
}

// The other pin is low only for a moment, so no current flows in sleep, and a lead to any other pin reads as none.
static void poll(const Part& part) {
  const Jumper& jumper = part.jumper;
  pins::makeOutput(jumper.otherPin, false);
  pauseMicros(2);
  bool isJoined = !pins::read(jumper.pin);
  pins::makeInput(jumper.otherPin, true);
  keys::report(jumper.key, isJoined);
}

const PartCode jumperPart PROGMEM = {begin, poll, nullptr, nullptr};

}  // namespace cachesmith
