#include "text.h"

#include "clock.h"
#include "scene.h"
#include "values.h"

namespace cachesmith {
namespace text {

uint16_t spell(const char* text, uint32_t capitals, uint16_t first, char* characters, uint8_t count) {
  Window window = {characters, first, count, 0};
  for (uint8_t index = 0; index < count; index++) characters[index] = ' ';
  for (char character; text && (character = flash::readByte(text)) != '\0'; text++, capitals >>= 1) {
    uint8_t value = character - FIRST_VALUE;
    if (value < FIRST_LETTER - FIRST_VALUE) values::spell(Value(value), window);
    else if ((capitals & 1) && character >= 'a' && character <= 'z') window.add(character - 'a' + 'A');
    else window.add(character);
  }
  return window.length;
}

uint16_t __attribute__((noinline)) lengthOf(const char* text) { return spell(text, 0, 0, nullptr, 0); }

static uint16_t scrolledNow(const ScreenText& shown, uint8_t parts) {
  if (shown.scrollSteps == 0) return 0;
  Millis inPass = shown.since->elapsed() % (Millis(shown.scrollSteps) * shown.scrollMs);
  uint16_t scrolled = inPass * parts / shown.scrollMs;
  // The first move comes as the standing ends.
  uint16_t standing = STANDING_STEPS * parts - 1;
  return scrolled > standing ? scrolled - standing : 0;
}

uint16_t scroll(uint8_t screen, bool fits, uint8_t parts) {
  ScreenText& shown = design.screenTexts[screen];
  shown.scrollSteps = fits ? 0 : STANDING_STEPS + lengthOf(shown.text);
  shown.scrolled = scrolledNow(shown, parts);
  shown.firstShown = shown.scrolled / parts;
  return shown.scrolled;
}

void follow(uint8_t screen, uint8_t parts) {
  const ScreenText& shown = design.screenTexts[screen];
  if (scrolledNow(shown, parts) != shown.scrolled) scene::touch();
}

}  // namespace text
}  // namespace cachesmith
