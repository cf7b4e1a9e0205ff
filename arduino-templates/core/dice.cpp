#include "dice.h"

namespace cachesmith {

Dice chance;

// A counter, scrambled so that every bit of it reaches every bit of the result.
// The constants are those of MurmurHash3's last step.
uint32_t Dice::next() {
  uint32_t bits = state += 0x9E3779B9;
  bits = (bits ^ (bits >> 16)) * 0x85EBCA6B;
  bits = (bits ^ (bits >> 13)) * 0xC2B2AE35;
  return bits ^ (bits >> 16);
}

uint8_t Dice::roll(uint8_t sides) { return ((next() >> 16) * sides) >> 16; }

Dice Dice::deal() {
  Dice dealt;
  dealt.state = next();
  return dealt;
}

void Dice::stir(uint32_t anything) { state = next() ^ anything; }

}  // namespace cachesmith
