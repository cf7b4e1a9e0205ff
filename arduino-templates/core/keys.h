// Turns bouncing contacts into clean presses.
#pragma once
#include "design.h"

namespace cachesmith {
namespace keys {

// Two keys that change within this time were moved at once.
const Millis CHORD_MS = 50;

// A key counts as let go this long after it was.
const Millis RELEASE_MS = 30;

// A part reports each of its keys every tick, or every so many.
void report(uint8_t key, bool isClosed, uint8_t ticks = 1);

// For a part with up to 16 keys in a row, given as a bit for each.
void reportAll(uint8_t firstKey, uint8_t count, uint16_t closed, uint8_t ticks);
bool differFrom(uint8_t firstKey, uint8_t count, uint16_t closed);

// Call after each tick: a change is news for one tick only.
void endTick();

bool isOn(uint8_t key);
bool hasChanged(uint8_t key);

// Whether it went on in this tick. Takes ANY_KEY and NONE too.
bool wasPressed(uint8_t key);

bool hasAnyChanged();

}  // namespace keys
}  // namespace cachesmith
