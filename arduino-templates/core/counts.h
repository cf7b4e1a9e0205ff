// What the box counts over its whole life, kept in EEPROM.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace counts {

void notePowerUp();

// With this one. A press of RESET counts too.
uint32_t powerUps();

void update();
bool isSaving();

}  // namespace counts
}  // namespace cachesmith
