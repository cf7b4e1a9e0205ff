#include "morse-code.h"

#include "morse-alphabet.h"
#include "text.h"

namespace cachesmith {
namespace morse {

// Between two letters, it runs them together.
const char JOINER = '~';

static uint8_t marksOf(uint8_t character) {
  if (character >= 'a' && character <= 'z') character -= 'a' - 'A';
  // The letters with accents follow the underscore in the table.
  if (character >= FIRST_LETTER) character += '_' + 1 - FIRST_LETTER;
  uint8_t index = character - ' ';
  return index < sizeof MORSE_ALPHABET ? flash::readByte(&MORSE_ALPHABET[index]) : 0;
}

uint8_t advance(const char* text, uint16_t& position, uint8_t& marks) {
  marks >>= 1;
  if (marks > 1) return MARK_GAP;

  uint8_t gap = LETTER_GAP;
  for (char character; position < text::spell(text, 0, position, &character, 1);) {
    position++;
    marks = character == JOINER ? 0 : marksOf(character);
    if (marks != 0) return gap;
    gap = character == JOINER ? MARK_GAP : WORD_GAP;
  }
  marks = 0;
  return WORD_GAP;
}

}  // namespace morse
}  // namespace cachesmith
