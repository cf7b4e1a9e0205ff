// The dots of each character, for screens that draw their own.
#pragma once
#include "../../core/design.h"

namespace cachesmith {
namespace dots {

const uint8_t WIDTH = 5;

// From the design's own letters: five columns in flash, each with its top dot in bit 0. Null if it is not there.
inline const uint8_t* ofLetter(uint8_t code) {
  for (const Letter& letter : design.screenHelper->texts.letters) {
    if (letter.code == code) return reinterpret_cast<const uint8_t*>(&letter.a);
  }
  return nullptr;
}

// The same for any character. One that the box does not know is blank.
const uint8_t* of(char character);

}  // namespace dots
}  // namespace cachesmith
