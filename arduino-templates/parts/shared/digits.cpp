#include "digits.h"

#include "../../core/text.h"
#include "segment-font.h"

namespace cachesmith {

const uint8_t WIDEST = 8;
const uint8_t POINT = 0x80;

static uint8_t segmentsOf(char character) { return flash::readByte(&SEGMENT_FONT[text::fontIndexOf(character)]); }

// A full stop or a colon shares the digit before it. Returns whether all the rest of the text found room.
static bool spellFrom(const ScreenText& shown, uint16_t first, uint8_t* digits, uint8_t width) {
  char window[2 * WIDEST + 1];
  uint16_t length = text::spell(shown.text, shown.capitals, first, window, sizeof window);
  uint8_t taken = 0;
  for (; width > 0; width--) {
    uint8_t segments = segmentsOf(window[taken++]);
    if (segments != POINT && segmentsOf(window[taken]) == POINT) {
      segments |= POINT;
      taken++;
    }
    *digits++ = segments;
  }
  return first + taken >= length;
}

bool spellDigits(uint8_t screen, uint8_t* digits, uint8_t width) {
  const ScreenText& shown = design.screenTexts[screen];
  uint16_t scrolled = text::scroll(screen, spellFrom(shown, 0, digits, width), 1);
  if (scrolled > 0) spellFrom(shown, scrolled, digits, width);
  return shown.text;
}

}  // namespace cachesmith
