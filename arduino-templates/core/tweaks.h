// Values that the studio has tuned since the upload. They stand in for those in flash, and are kept in EEPROM.
#pragma once
#include "protocol.h"

namespace cachesmith {
namespace tweaks {

void load();
void update();
bool isSaving();

Result set(uint16_t setting, uint32_t value);
void clear();

// A code or a rhythm that the owner has taught the box in the field. It is kept and cleared with the tweaks.
struct Lesson {
  uint8_t length;  // 0 for none
  uint8_t bytes[LONGEST_LESSON];
};

const Lesson& lesson();
void learn(const void* bytes, uint8_t length);

uint8_t count();
uint16_t settingAt(uint8_t index);
uint32_t valueAt(uint8_t index);

}  // namespace tweaks
}  // namespace cachesmith
