// A magnet lock. It holds while it is on, so it lets go whenever the power does.
#include "../board/pins.h"
#include "../core/locks.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.magnet.pin, !part.magnet.isOpenWhenHigh); }

static void poll(const Part& part) { locks::closeWhenDue(part.magnet.lock, part.magnet.openMs); }

static void refresh(const Part& part) {
  const Magnet& magnet = part.magnet;
  pins::write(magnet.pin, locks::isOpen(magnet.lock) == magnet.isOpenWhenHigh);
}

const PartCode magnetPart PROGMEM = {begin, poll, refresh, nullptr, nullptr, nullptr, Polling::WhenDue};

}  // namespace cachesmith
