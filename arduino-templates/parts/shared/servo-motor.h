// The motor of a servo lock. It is driven only while it moves: holding still would drain the battery.
#pragma once
#include "../../core/design.h"

namespace cachesmith {
namespace servoMotor {

// Call it in every poll. It turns whenever `degrees` changes, and NONE lets it go. Returns whether it is driven.
bool follow(uint8_t lock, uint8_t pin, uint8_t degrees, const Tunable<Millis>& travelMs);

}  // namespace servoMotor
}  // namespace cachesmith
