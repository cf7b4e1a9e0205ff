// Answers the studio over USB.
#pragma once
#include "frames.h"

namespace cachesmith {
namespace link {

// Returns whether the studio has spoken in this tick.
bool answerRequest();

// Whether it has spoken in the last three seconds.
bool isHostThere();

// Set by the kept counters, so that a box with none has no code for their commands.
extern Result (*obeyOther)(const frames::Frame& request);
extern void (*tellCounters)(uint8_t first);

}  // namespace link
}  // namespace cachesmith
