// Text for screens: fills in values such as the number of moves, and scrolls what does not fit.
#pragma once
#include "design.h"

namespace cachesmith {
namespace text {

// A pass begins with this many steps of standing still, and ends when the last character has left.
const uint8_t STANDING_STEPS = 2;

// Copies `count` characters from `first` on, with spaces past the end. Returns the length of the whole.
uint16_t spell(const char* text, uint32_t capitals, uint16_t first, char* window, uint8_t count);

uint16_t lengthOf(const char* text);

// In a font of ASCII. A screen of one line shows a line break as a space.
inline uint8_t fontIndexOf(uint8_t character) { return character < ' ' || character >= FIRST_LETTER ? 0 : character - ' '; }

// For a screen's refresh: how far its text has scrolled, in `parts` of a character. 0 if it fits.
uint16_t scroll(uint8_t screen, bool fits, uint8_t parts);

// For a screen's poll: asks for a repaint when its text is due to move.
void follow(uint8_t screen);

}  // namespace text
}  // namespace cachesmith
