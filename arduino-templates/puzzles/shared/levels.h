// For puzzles that go through levels, each of which may be faster than the last.
#pragma once
#include "../../core/stored.h"

namespace cachesmith {
namespace levels {

// The time at progress.level: `first`, less `step` for each level so far, down to `least`.
Millis shrunk(const Tunable<Millis>& first, const Tunable<Millis>& step, const Tunable<Millis>& least);

// Moves on to the next of `count` levels, which may be FOREVER. Returns true if there is none, so the puzzle is won.
bool finish(uint32_t count);

}  // namespace levels
}  // namespace cachesmith
