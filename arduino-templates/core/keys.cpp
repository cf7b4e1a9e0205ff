#include "keys.h"

#include "clock.h"

namespace cachesmith {
namespace keys {

// A key is on at its first touch, and off only once it has stayed open for this long.
const uint8_t RELEASE_TICKS = RELEASE_MS / TICK_MS;

static bool anyPressed, anyChanged;
// However the keys stand at power-up, that is no press.
static bool isPastFirstTick;

void report(uint8_t key, bool isClosed, uint8_t ticks) {
  KeyState& state = design.keyStates[key];
  if (isClosed) state.ticksSeenOff = 0;
  if (isClosed == state.isOn) return;
  if (!isClosed && (state.ticksSeenOff += ticks) < RELEASE_TICKS) return;

  state.isOn = isClosed;
  if (!isPastFirstTick) return;
  state.hasChanged = anyChanged = true;
  if (isClosed) anyPressed = true;
}

void reportAll(uint8_t key, uint8_t count, uint16_t closed, uint8_t ticks) {
  for (; count > 0; count--, closed >>= 1) report(key++, closed & 1, ticks);
}

bool differFrom(uint8_t key, uint8_t count, uint16_t closed) {
  const KeyState* state = &design.keyStates[key];
  for (; count > 0; count--, closed >>= 1, state++) {
    if (bool(closed & 1) != state->isOn) return true;
  }
  return false;
}

void endTick() {
  if (anyChanged) {
    for (KeyState& state : design.keyStates) state.hasChanged = false;
  }
  anyPressed = anyChanged = false;
  isPastFirstTick = true;
}

bool isOn(uint8_t key) { return design.keyStates[key].isOn; }

bool hasChanged(uint8_t key) { return design.keyStates[key].hasChanged; }

bool wasPressed(uint8_t key) {
  if (!anyPressed || key == NONE) return false;
  return key == ANY_KEY || (hasChanged(key) && isOn(key));
}

bool hasAnyChanged() { return anyChanged; }

}  // namespace keys
}  // namespace cachesmith
