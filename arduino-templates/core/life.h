// The life of a box: power on, waiting, the stages, the reward, and waiting again.
#pragma once
#include "progress.h"

namespace cachesmith {
namespace life {

void begin();
void update(bool hasHostSpoken);
void paint();

// For the owner, over the link.

// Begins a stage with those before it solved. One past the last is the reward. Returns false for any other.
bool jumpTo(uint8_t stage);

// Drops the game or the wiring test, and waits for a finder.
void restart();

// Drops the game for a wiring test. Returns false if there is no such part.
bool test(Probe probe, uint8_t number, uint32_t value);

}  // namespace life
}  // namespace cachesmith
