// What the box counts over its whole life, kept in EEPROM.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace counts {

// Returns how many there have been, with this one.
uint32_t notePowerUp();

void update();
bool isSaving();

}  // namespace counts
}  // namespace cachesmith
