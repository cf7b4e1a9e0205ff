#include "text.h"

#include "clock.h"
#include "scene.h"
#include "values.h"

namespace cachesmith {

void __attribute__((noinline)) Window::add(char character) {
  uint16_t index = length++ - first;  // wraps to a large number before the window
  if (index < count) characters[index] = character;
}

namespace text {

// Each move is a repaint, and the game needs time too.
const uint8_t LEAST_MOVE_MS = 8;

uint16_t spell(const char* text, uint32_t capitals, uint16_t first, char* characters, uint8_t count) {
  Window window = {characters, first, count, 0};
  for (uint8_t index = 0; index < count; index++) characters[index] = ' ';
  for (char character; text && (character = flash::readByte(text)) != '\0'; text++, capitals >>= 1) {
    bool isMarked = character == VALUE_MARK;
    uint8_t value = (isMarked ? flash::readByte(++text) : character) - FIRST_VALUE;
    if (isMarked || value < FIRST_LETTER - FIRST_VALUE) design.speller->code->spell(Value(value), window);
    else if ((capitals & 1) && character >= 'a' && character <= 'z') window.add(character - 'a' + 'A');
    else window.add(character);
  }
  return window.length;
}

uint16_t __attribute__((noinline)) lengthOf(const char* text) { return spell(text, 0, 0, nullptr, 0); }

// Also notes when it moves next.
static uint16_t scrolledNow(ScreenText& shown, uint8_t parts) {
  uint16_t steps = STANDING_STEPS + lengthOf(shown.text);
  Millis elapsed = shown.since->elapsed(), inPass = elapsed % (Millis(steps) * shown.scrollMs);
  // The first move comes as the standing ends.
  uint16_t moves = inPass * parts / shown.scrollMs, standing = STANDING_STEPS * parts - 1;
  if (moves < standing) moves = standing;
  Millis leftMs = (Millis(moves + 1U) * shown.scrollMs - 1) / parts + 1 - inPass;
  shown.nextMoveMs = elapsed + (leftMs > LEAST_MOVE_MS ? leftMs : LEAST_MOVE_MS);
  return moves - standing;
}

uint16_t scroll(uint8_t screen, bool fits, uint8_t parts) {
  ScreenText& shown = design.screenTexts[screen];
  shown.nextMoveMs = 0;
  uint16_t scrolled = fits ? 0 : scrolledNow(shown, parts);
  shown.firstShown = scrolled / parts;
  return scrolled;
}

void follow(uint8_t screen) {
  const ScreenText& shown = design.screenTexts[screen];
  if (shown.nextMoveMs != 0 && shown.since->hasRun(shown.nextMoveMs)) scene::touch();
}

}  // namespace text
}  // namespace cachesmith
