// A button, a switch or a wire: anything that joins its pin to ground or to the supply.
#include "../board/pin-changes.h"
#include "../board/pins.h"
#include "../core/keys.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeInput(part.contact.pin, part.contact.wiredTo == WiredTo::Ground); }

static void poll(const Part& part) {
  const Contact& contact = part.contact;
  // Samples alone could fall on one spike of a burst after another.
  if (keys::isSettling() && pinChanges::takeChange(contact.pin)) keys::noteUnsteady(contact.key);
  keys::report(contact.key, pins::read(contact.pin) == (contact.wiredTo == WiredTo::Supply));
}

// A box that starts or wakes paints its scene. Watching again at every poll would let noise keep the chip from sleep.
static void watchPin(const Part& part) { pinChanges::watch(part.contact.pin, true); }

static void rest(const Part& part) { pinChanges::watch(part.contact.pin, keys::keepWatching(part.contact.key, 1)); }

const PartCode contactPart PROGMEM = {begin, poll, watchPin, nullptr, rest, nullptr, Polling::WhenDue};

}  // namespace cachesmith
