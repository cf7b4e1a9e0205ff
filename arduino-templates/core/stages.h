// Which stages are solved, and which are ready to be played.
#pragma once
#include "design.h"

namespace cachesmith {
namespace stages {

const Stage& at(uint8_t stage);
const Stage& current();

void forgetSolved();
void noteSolved(uint8_t stage);
void noteSolvedBefore(uint8_t stage);
void noteUnsolved(uint8_t stage);
bool isSolved(uint8_t stage);

// Makes this stage the first unsolved one. Those that are passed over count as solved, but light no lamp.
void skipTo(uint8_t stage);

// NONE when all are solved.
uint8_t firstUnsolved();

// A bit for each that has not been put back for a start, or not for long enough. See extras/readiness.cpp.
extern uint16_t unready;
bool isReady(uint8_t stage);

// Lets a stage whose turn has not come hear this tick's presses. Takes NONE too.
void letListen(uint8_t stage);

void paintProgress();

}  // namespace stages
}  // namespace cachesmith
