#include "scene.h"

#include "clock.h"

namespace cachesmith {
namespace scene {

const Millis NOW_AND_THEN_MS = 524;

static bool isStale;
static uint8_t voiceHeard;
static uint16_t soundingHz;

void touch() {
  isStale = true;
  clock::wantNextTick();
}

void touchNowAndThen() {
  static Stopwatch sinceTouch;
  if (sinceTouch.lap(NOW_AND_THEN_MS)) touch();
}

bool beginPainting() {
  if (!isStale) return false;
  isStale = false;
  for (Color& color : design.lampColors) color = Color{0, 0, 0};
  for (ScreenText& shown : design.screenTexts) shown.text = nullptr;
  soundingHz = 0;
  return true;
}

void light(uint8_t lamp, uint32_t color) {
  if (lamp == NONE) return;
  if (color == 0) color = 0xFFFFFF;
  design.lampColors[lamp] = Color{uint8_t(color >> 16), uint8_t(color >> 8), uint8_t(color)};
}

void light(const List<const Number>& lamps, uint32_t color) {
  for (const Number& lamp : lamps) light(lamp, color);
}

void sound(uint8_t voice, uint16_t hz) {
  if (hz == 0) return;
  voiceHeard = voice;
  soundingHz = hz;
}

void write(uint8_t screen, const char* text, const Stopwatch& since, uint16_t scrollMs) {
  if (text) design.screenTexts[screen] = ScreenText{text, 0, &since, scrollMs, 0, 0};
}

Color colorOf(uint8_t lamp) { return design.lampColors[lamp]; }

uint8_t levelOf(uint8_t lamp) {
  Color color = colorOf(lamp);
  uint8_t level = color.red > color.green ? color.red : color.green;
  return level > color.blue ? level : color.blue;
}

uint16_t hzOf(uint8_t voice) { return voice == voiceHeard ? soundingHz : 0; }

uint8_t soundingVoice() { return voiceHeard; }

}  // namespace scene
}  // namespace cachesmith
