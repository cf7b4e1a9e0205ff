// A button, a switch or a wire: anything that joins its pin to ground or to the supply.
#include "../board/pins.h"
#include "../board/power.h"
#include "../core/keys.h"

namespace cachesmith {

static void begin(const Part& part) {
  const Contact& contact = part.contact;
  pins::makeInput(contact.pin, contact.wiredTo == WiredTo::Ground);
  power::wakeOn(contact.pin);
}

static void poll(const Part& part) {
  const Contact& contact = part.contact;
  keys::report(contact.key, pins::read(contact.pin) == (contact.wiredTo == WiredTo::Supply));
}

const PartCode contactPart PROGMEM = {begin, poll, nullptr, nullptr};

}  // namespace cachesmith
