// An active buzzer, which makes its own note. It is a lamp that is heard, and cannot be dimmed.
#include "../board/pins.h"
#include "../core/scene.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.buzzer.pin, part.buzzer.wiredTo == WiredTo::Supply); }

static void refresh(const Part& part) {
  const Buzzer& buzzer = part.buzzer;
  pins::write(buzzer.pin, (scene::levelOf(buzzer.lamp) != 0) == (buzzer.wiredTo == WiredTo::Ground));
}

const PartCode buzzerPart PROGMEM = {begin, nullptr, refresh, nullptr};

}  // namespace cachesmith
