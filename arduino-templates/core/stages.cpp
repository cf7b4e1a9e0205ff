#include "stages.h"

#include "progress.h"
#include "scene.h"

namespace cachesmith {
namespace stages {

static uint16_t solved;
uint16_t unready;

const Stage& at(uint8_t stage) { return design.stages[stage]; }
const Stage& current() { return at(progress.stage); }

// 0 for one past the sixteenth.
static uint16_t __attribute__((noinline)) bitOf(uint8_t stage) {
  uint16_t bit = 1;
  for (; stage > 0; stage--) bit <<= 1;
  return bit;
}

static void __attribute__((noinline)) addSolved(uint16_t bits) { solved |= bits; }

void forgetSolved() { solved = 0; }
void noteSolved(uint8_t stage) { addSolved(bitOf(stage)); }
void noteSolvedBefore(uint8_t stage) { addSolved(bitOf(stage) - 1); }
bool isSolved(uint8_t stage) { return bitOf(stage) & solved; }

uint8_t firstUnsolved() {
  uint8_t stage = 0;
  for (uint16_t bits = solved; bits & 1; bits >>= 1) stage++;
  return stage < design.stages.size() ? stage : NONE;
}

bool isReady(uint8_t stage) { return !(bitOf(stage) & unready); }

void letListen(uint8_t stage) {
  if (stage >= design.stages.size()) return;
  const Puzzle* puzzle = at(stage).puzzle;
  void (*listen)(const Puzzle&) = puzzle->code->listen;
  if (listen) listen(*puzzle);
}

void paintProgress() {
  for (uint8_t stage = 0; stage < design.stages.size(); stage++) {
    if (isSolved(stage)) scene::light(at(stage).progressLamp, 0);
  }
}

}  // namespace stages
}  // namespace cachesmith
