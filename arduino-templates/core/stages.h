// Which stages are solved, which are ready to be played, and which the finder is reaching for.
#pragma once
#include "design.h"

namespace cachesmith {
namespace stages {

void forgetSolved();
void noteSolved(uint8_t stage);

// NONE when all are solved.
uint8_t firstUnsolved();

// Call once a tick, while a stage is about to begin or to be chosen.
void watchReadiness();

// Starts that watch afresh: a stage that is in order now is ready at once.
void resetReadiness();

// Ready means put back as it should be at the start, and steady since.
bool isReady(uint8_t stage);

// The first unsolved stage that is not ready, or NONE.
uint8_t firstUnready();

// A ready, unsolved stage whose key has just been touched, or NONE. Ask before watchReadiness().
uint8_t touched();

// Lets the stage that comes next, or that the finder last reached for, hear this tick's presses.
void letNextListen();

void paintProgress();

}  // namespace stages
}  // namespace cachesmith
