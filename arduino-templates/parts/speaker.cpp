// A speaker or passive buzzer.
#include "../board/pins.h"
#include "../board/square-wave.h"
#include "../core/scene.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.speaker.pin, false); }

static void refresh(const Part& part) { squareWave::play(part.speaker.pin, scene::hzOf(part.speaker.voice)); }

const PartCode speakerPart PROGMEM = {begin, nullptr, refresh, nullptr};

}  // namespace cachesmith
