// A speaker that hums its own note while it is "lit". Several can hum at once.
#include "../board/low-notes.h"
#include "../board/pins.h"
#include "../core/ring-state.h"
#include "../core/scene.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.hummer.pin, false); }

static void refresh(const Part& part) {
  const Hummer& hummer = part.hummer;
  uint16_t hz = hummer.toneHz + hummer.hzPerBoard * ringState.ownNumber;
  lowNotes::hum(hummer.pin, scene::levelOf(hummer.lamp) != 0 ? hz : 0);
}

const PartCode hummerPart PROGMEM = {begin, nullptr, refresh, nullptr};

}  // namespace cachesmith
