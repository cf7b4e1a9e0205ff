#include "../core/screen-helper.h"

#include "../core/frames.h"
#include "../core/scene.h"
#include "../core/text.h"
#include "../steps/show-text.h"

namespace cachesmith {

const uint8_t MOST_SHOWN = 168;  // characters, on the largest screen
static const char TEST_TEXT[] PROGMEM = "12345678";
const uint16_t TEST_SCROLL_MS = 400;

static uint8_t reportText(uint8_t screen, uint8_t sent) {
  const ScreenText& shown = design.screenTexts[screen];
  if (!shown.text) return 0;
  char window[CHUNK_BYTES];
  uint16_t first = shown.firstShown + sent;
  bool hasMore = first + CHUNK_BYTES < text::spell(shown.text, shown.capitals, first, window, CHUNK_BYTES);
  frames::addBytes(window, CHUNK_BYTES);
  return hasMore && sent < MOST_SHOWN ? sent + CHUNK_BYTES : 0;
}

static void paintTest(uint8_t screen, const Stopwatch& since) { scene::write(screen, TEST_TEXT, since, TEST_SCROLL_MS); }

const ScreenHelperCode textsScreenHelper PROGMEM = {showText::hasShown, showText::paint, reportText, paintTest};

}  // namespace cachesmith
