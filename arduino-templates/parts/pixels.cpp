// A strip or ring of WS2812B pixels, each a lamp.
#include <util/delay.h>

#include "../board/pins.h"
#include "../board/pixel-pulses.h"
#include "../core/scene.h"

namespace cachesmith {

static void begin(const Part& part) { pins::makeOutput(part.pixels.pin, false); }

// Rounded up, so that what should be lit is never dark.
static uint8_t dimmed(uint8_t level, uint16_t scale) { return (level * scale + 255) >> 8; }

static void refresh(const Part& part) {
  const Pixels& pixels = part.pixels;
  uint16_t scale = pixels.brightnessPercent * 256 / 100;
  for (uint8_t lamp = pixels.firstLamp, left = pixels.count; left > 0; lamp++, left--) {
    Color color = scene::colorOf(lamp);
    pixelPulses::send(pixels.pin, dimmed(color.green, scale), dimmed(color.red, scale), dimmed(color.blue, scale));
  }
  _delay_us(300);  // the quiet that makes them show it
}

const PartCode pixelsPart PROGMEM = {begin, nullptr, refresh};

}  // namespace cachesmith
