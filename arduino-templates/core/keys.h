// Turns contacts that bounce, on leads that pick up spikes, into clean presses.
#pragma once
#include "design.h"

namespace cachesmith {
namespace keys {

// Two keys that change within this time were moved at once.
const Millis CHORD_MS = 50;

// A key counts as pressed about this long after it was, and as let go this long after it was.
const Millis PRESS_MS = 18, RELEASE_MS = 30;

// A part reports each of its keys every so many ticks, and in every tick while isSettling().
void report(uint8_t key, bool isClosed);

// For what is over sooner than a key is steady, such as a knock: one sample is a press. The part must itself
// tell that from noise.
void reportPulse(uint8_t key, bool isClosed);

// For a part with up to 16 keys in a row, given as a bit for each.
void reportAll(uint8_t firstKey, uint8_t count, uint16_t closed);
bool differFrom(uint8_t firstKey, uint8_t count, uint16_t closed);

// For a part that can tell that the key has moved between two reports. It must be steady from now.
void noteUnsteady(uint8_t key);

// Whether a key is being watched to see if it stays as it is.
bool isSettling();

// Call after each tick: a change is news for one tick only.
void endTick();

// Before the chip powers down. However a key stands afterwards is no press, unless its part has called
// keepWatching() since.
void stopWatching();

// Returns false if one of them is set aside, and should not wake the chip in this sleep.
bool keepWatching(uint8_t firstKey, uint8_t count);

// Keeps this tick's press from all who have not seen it yet.
void takePress(uint8_t key);

// A key that is set aside is on and off as its contact is, but never changes, and is never pressed or held.
// See stuck-inputs.h.
bool isAnyHeld(const List<const Number>& keys);

// Whether it springs back when it is let go, unlike a switch or a wire.
bool isSpringy(uint8_t key);

// Makes the key look so to all who ask. It must be put back as it is before the tick ends.
void pretend(uint8_t key, bool isOn, bool hasChanged);

bool isOn(uint8_t key);
bool hasChanged(uint8_t key);

// Whether it is on, or closed just now however briefly. That may be a spike, so it must never earn anything.
bool isTouched(uint8_t key);

// Whether it went on in this tick. Takes ANY_KEY and NONE too.
bool wasPressed(uint8_t key);

bool hasAnyChanged();

}  // namespace keys
}  // namespace cachesmith
