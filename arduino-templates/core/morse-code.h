// Walks through a text as the dots and dashes of Morse code.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace morse {

// In dots.
const uint8_t MARK_GAP = 1, LETTER_GAP = 3, WORD_GAP = 7;

// Moves on to the next dot or dash, and returns the gap before it. Start with `position` and `marks` at 0.
// `marks` holds what is left of the letter, the present mark in bit 0, under a leading 1. It is 0 at the end.
uint8_t advance(const char* text, uint16_t& position, uint8_t& marks);

inline bool isDash(uint8_t marks) { return marks & 1; }

}  // namespace morse
}  // namespace cachesmith
