// The engine, as a sketch sees it.
#pragma once
#include "design.h"
#include "rule-memory.h"

namespace cachesmith {
namespace box {

// Call once.
void begin();

// Call as often as you can. It does what is due, then rests until the next interrupt, a millisecond at most.
// A box that has gone to sleep stays in here until a key wakes it.
void run();

// For a part's `rest`: in this sleep, call the parts' `lookInSleep` thirty times a second.
void keepAsking();

// For a part's `lookInSleep`, when it has seen something. The parts are then polled again.
void wakeChip();

// Keeps the clock running for a moment more in a box that is asleep.
void stayUp();

}  // namespace box
}  // namespace cachesmith
