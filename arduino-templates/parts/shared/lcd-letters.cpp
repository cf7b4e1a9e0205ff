// Letters beyond ASCII on a character LCD. Each takes one of the chip's eight own characters while it is shown.
#include "dots.h"
#include "hd44780.h"

namespace cachesmith {

static LcdCharacter* charactersOf(uint8_t screen) {
  return &design.lcdHelper->letters.characters[screen * OWN_CHARACTERS];
}

// Each letter keeps its place, so what is on the screen stays.
static void forget(uint8_t screen) {
  LcdCharacter* characters = charactersOf(screen);
  for (uint8_t place = 0; place < OWN_CHARACTERS; place++) characters[place].rowsSent = 0;
}

// The character that holds this letter, or else one that the text has no use for. NONE if all are in use.
static uint8_t placeFor(LcdCharacter* characters, const TextGrid& grid, uint8_t letter) {
  uint8_t unused = NONE;
  for (uint8_t place = 0; place < OWN_CHARACTERS; place++) {
    uint8_t held = characters[place].letter;
    if (held == letter) return place;
    if (held == 0 || (unused == NONE && !grid.holds(held))) unused = place;
  }
  if (unused != NONE) characters[unused] = LcdCharacter{letter, 0};
  return unused;
}

static uint8_t codeOf(Hd44780& chip, uint8_t letter) {
  LcdCharacter* characters = charactersOf(chip.screen);
  const uint8_t* columns = dots::ofLetter(letter);
  uint8_t place = columns ? placeFor(characters, chip, letter) : NONE;
  if (place == NONE) return '?';
  uint8_t& row = characters[place].rowsSent;
  if (row == CHARACTER_ROWS) return place;

  // The font has columns, and the chip takes rows.
  uint8_t bits = 0;
  for (uint8_t x = 0; x < dots::WIDTH; x++) bits = bits << 1 | (flash::readByte(columns + x) >> row & 1);
  chip.sendDots(place * CHARACTER_ROWS + row++, bits);
  return NONE;
}

const LcdHelperCode lettersLcdHelper PROGMEM = {forget, codeOf};

}  // namespace cachesmith
