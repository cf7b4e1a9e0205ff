#include "text.h"

#include "clock.h"
#include "progress.h"
#include "scene.h"

namespace cachesmith {
namespace text {

// The characters below the space stand for values.
static int32_t valueOf(char code) {
  if (code == LEVEL[0]) return progress.level + 1L;
  if (code == SCORE[0]) return progress.level;
  if (code == MOVES[0]) return tally.moves;
  if (code == PAR[0]) return tally.par;
  if (code == PAR_LEFT[0]) return int32_t(tally.par) - tally.moves;
  return code == HINT[0] ? tally.hint : tally.size;
}

struct Window {
  char* characters;
  uint16_t first;
  uint8_t count;
  uint16_t length;

  void add(char character) {
    uint16_t index = length++ - first;  // wraps to a large number before the window
    if (index < count) characters[index] = character;
  }

  void addNumber(int32_t number) {
    if (number < 0) add('-');
    uint16_t digits = number < 0 ? -number : number;
    for (uint16_t unit = 10000; unit > 0; unit /= 10) {
      if (digits >= unit || unit == 1) add('0' + digits / unit % 10);
    }
  }
};

uint16_t spell(const char* text, uint32_t capitals, uint16_t first, char* characters, uint8_t count) {
  Window window = {characters, first, count, 0};
  for (uint8_t index = 0; index < count; index++) characters[index] = ' ';
  for (char character; text && (character = pgm_read_byte(text)) != '\0'; text++, capitals >>= 1) {
    if (character < ' ') window.addNumber(valueOf(character));
    else if ((capitals & 1) && character >= 'a' && character <= 'z') window.add(character - 'a' + 'A');
    else window.add(character);
  }
  return window.length;
}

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
