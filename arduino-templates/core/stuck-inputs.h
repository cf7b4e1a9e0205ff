// Sets aside a key or a knob that goes on for longer than any finder does, as a wet one will.
//
// Its changes are then no news, so the box sleeps, and the other keys still work. It comes back once it has
// been still. Nothing but staying power tells water from a finder, so this takes its time.
#pragma once
#include "design.h"

namespace cachesmith {
namespace stuckInputs {

// A change that is about to count, of a key by its number, or of a dial from FIRST_DIAL_INPUT on.
void noteChange(Activity& activity, uint8_t input);

// A change that was too short to count.
void noteSpike(Activity& activity);

// A change of an input that is set aside.
void noteIgnoredChange(Activity& activity);

bool isSetAside(const Activity& activity);

// Whether it is set aside, and nothing more can be learned from watching it for now.
bool mayLookAway(const Activity& activity);

// Call once a tick.
void update();

// Call before the chip powers down. Returns whether it must keep the time meanwhile, with passTime().
bool fallAsleep();

// Returns whether update() has work to do.
bool passTime(uint16_t ms);

}  // namespace stuckInputs
}  // namespace cachesmith
