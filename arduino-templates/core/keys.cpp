#include "keys.h"

#include "clock.h"

namespace cachesmith {
namespace keys {

// A key is on at its first touch, and off only once it has stayed open for this long.
const uint8_t RELEASE_TICKS = 30 / TICK_MS;

static bool anyPressed, anyChanged;
// However the keys stand at power-up, that is no press.
static bool isPastFirstTick;

void report(uint8_t key, bool isClosed) {
  KeyState& state = design.keyStates[key];
  state.hasChanged = false;
  if (isClosed) state.ticksSeenOff = 0;
  if (isClosed == state.isOn) return;
  if (!isClosed && ++state.ticksSeenOff < RELEASE_TICKS) return;

  state.isOn = isClosed;
  if (!isPastFirstTick) return;
  state.hasChanged = anyChanged = true;
  if (isClosed) anyPressed = true;
}

void endTick() {
  anyPressed = anyChanged = false;
  isPastFirstTick = true;
}

bool isOn(uint8_t key) { return design.keyStates[key].isOn; }

bool hasChanged(uint8_t key) { return design.keyStates[key].hasChanged; }

bool wasPressed(uint8_t key) { return anyPressed && (key == ANY_KEY || (hasChanged(key) && isOn(key))); }

bool hasAnyChanged() { return anyChanged; }

}  // namespace keys
}  // namespace cachesmith
