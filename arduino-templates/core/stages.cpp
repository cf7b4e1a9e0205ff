#include "stages.h"

#include "progress.h"
#include "scene.h"

namespace cachesmith {
namespace stages {

static uint16_t solved, skipped;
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

void forgetSolved() { solved = skipped = 0; }
void noteSolved(uint8_t stage) { addSolved(bitOf(stage)); }
void noteSolvedBefore(uint8_t stage) { addSolved(bitOf(stage) - 1); }
void noteUnsolved(uint8_t stage) { solved &= ~bitOf(stage); }
bool isSolved(uint8_t stage) { return bitOf(stage) & solved; }

void skipTo(uint8_t stage) {
  uint16_t before = bitOf(stage) - 1;
  skipped = (skipped | ~solved) & before;
  solved = before;
}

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
    if (bitOf(stage) & solved & ~skipped) scene::light(at(stage).progressLamp, 0);
  }
}

}  // namespace stages
}  // namespace cachesmith
