// The I2C backpack of an LCD: a PCF8574, whose eight pins go to the LCD's legs in one of three orders.
// Its address and its order are found by asking. It may come and go.
#pragma once
#include "../../core/design.h"

namespace cachesmith {
namespace backpack {

void begin(const Lcd& lcd);

bool isFound();

// One try, of about a millisecond. Returns whether it is found.
bool search();

// The light follows at the next write, so it does not flicker between two texts.
void wantLight(bool isWanted);

// What is written makes one message, up to endMessage().
void sendNibble(uint8_t bits, bool isData);
void sendLight();
void endMessage();

}  // namespace backpack
}  // namespace cachesmith
