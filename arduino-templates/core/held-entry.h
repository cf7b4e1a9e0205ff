// A code is judged at its last symbol, which would then be gone before anybody had seen it. So the entry stays on
// the screen for a moment. Locks, lamps and tones go on meanwhile, and only the next text waits.
#pragma once
#include "design.h"

namespace cachesmith {
namespace heldEntry {

void begin(const Puzzle& puzzle);

// A press ends it early.
void update();
void paint();

// The puzzle that goes on painting its screen, or null.
extern const Puzzle* judged;

inline bool isOn() { return judged; }

}  // namespace heldEntry
}  // namespace cachesmith
