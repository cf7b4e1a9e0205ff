// A magnet lock, through a transistor. It holds while it is on, so it lets go whenever the power does.
#include "../board/pins.h"
#include "../core/locks.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.magnet.pin, true); }

static void poll(const Part& part) { locks::closeWhenDue(part.magnet.lock, part.magnet.openMs); }

static void refresh(const Part& part) { pins::write(part.magnet.pin, !locks::isOpen(part.magnet.lock)); }

const PartCode magnetPart PROGMEM = {begin, poll, refresh};

}  // namespace cachesmith
