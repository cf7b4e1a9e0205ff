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

uint8_t count();
uint16_t settingAt(uint8_t index);
uint32_t valueAt(uint8_t index);

}  // namespace tweaks
}  // namespace cachesmith
