// Turns bouncing contacts into clean presses.
#pragma once
#include "design.h"

namespace cachesmith {
namespace keys {

// A part reports each of its keys once a tick.
void report(uint8_t key, bool isClosed);

// Call after each tick: a change is news for one tick only.
void endTick();

bool isOn(uint8_t key);
bool hasChanged(uint8_t key);

// Whether it went on in this tick. Takes ANY_KEY too.
bool wasPressed(uint8_t key);

bool hasAnyChanged();

}  // namespace keys
}  // namespace cachesmith
