// Values that the studio has tuned since the upload. They stand in for those in flash, and outlast a power cut.
#pragma once
#include "protocol.h"

namespace cachesmith {
namespace tweaks {

void load();
void update();
bool isSaving();

Result set(const TunedValue& request);
void clear();

// From now on so many bytes at the end of their storage are another's, and fewer tweaks fit.
void leaveRoom(uint8_t bytes);

// A code or a rhythm that the owner has taught the box in the field. It stands in for the design's own answer,
// and outlasts any upload that leaves that answer as it was.
struct TaughtAnswer {
  uint8_t length;  // 0 for none
  uint8_t bytes[LONGEST_TAUGHT_ANSWER];
};

const TaughtAnswer& taughtAnswer();
void learn(const void* bytes, uint8_t length);

// Changes whenever a tweak or the taught answer does.
uint16_t digest();

uint8_t count();
uint16_t settingAt(uint8_t index);
const Unaligned<int32_t>& valueAt(uint8_t index);

}  // namespace tweaks
}  // namespace cachesmith
