#include "../core/screen-helper.h"

#include "../core/frames.h"
#include "../core/text.h"
#include "../steps/show-text.h"

namespace cachesmith {

const uint8_t MOST_SHOWN = 168;  // characters, on the largest screen

static uint8_t reportText(uint8_t screen, uint8_t sent) {
  const ScreenText& shown = design.screenTexts[screen];
  if (!shown.text) return 0;
  char window[CHUNK_BYTES];
  uint16_t first = shown.firstShown + sent;
  bool hasMore = first + CHUNK_BYTES < text::spell(shown.text, shown.capitals, first, window, CHUNK_BYTES);
  frames::addBytes(window, CHUNK_BYTES);
  return hasMore && sent < MOST_SHOWN ? sent + CHUNK_BYTES : 0;
}

const ScreenHelperCode textsScreenHelper PROGMEM = {showText::hasShown, showText::paint, reportText};

}  // namespace cachesmith
