// A strip or ring of WS2812 pixels, each a lamp.
#include "../board/pins.h"
#include "../board/pixel-pulses.h"
#include "../core/scene.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.pixels.pin, false); }

static void poll(const Part&) { scene::touchNowAndThen(); }

static void refresh(const Part& part) {
  const Pixels& pixels = part.pixels;
  uint8_t percent = pixels.brightnessPercent;
  uint8_t scale = percent == 100 ? 255 : percent * 256U / 100;
  const uint8_t* colors = &design.lampColors[pixels.firstLamp].red;
  if (!pixelPulses::send(pixels.pin, colors, pixels.count, scale)) scene::touch();
}

const PartCode pixelsPart PROGMEM = {begin, poll, refresh, nullptr, nullptr, refresh, Polling::WhenDue};

}  // namespace cachesmith
