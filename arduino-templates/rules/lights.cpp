#include "lights.h"

#include "../core/scene.h"

namespace cachesmith {
namespace lights {

static const List<Color>* colors;

static void set(uint8_t lamp, uint32_t color) {
  if (lamp < colors->size()) (*colors)[lamp] = Color{uint8_t(color >> 16), uint8_t(color >> 8), uint8_t(color)};
  scene::touch();
}

void turnOn(uint8_t lamp, uint32_t color) { set(lamp, color == 0 ? 0xFFFFFF : color); }
void turnOff(uint8_t lamp) { set(lamp, 0); }

static void paint() {
  Color* shown = design.lampColors.data();
  for (const Color& color : *colors) {
    if (color.red | color.green | color.blue) *shown = color;
    shown++;
  }
}

static void hear(const Extra& extra, Event event) {
  if (event == Event::Starts) colors = &extra.lights.colors;
  if (event == Event::PaintBelow) paint();
  if (event != Event::GameEnds) return;
  for (Color& color : *colors) color = Color{0, 0, 0};
}

}  // namespace lights

const ExtraCode lightsExtra PROGMEM = {lights::hear};

}  // namespace cachesmith
