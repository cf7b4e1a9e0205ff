// For puzzles that keep a count of their own, since it may begin before the stage's turn.
#pragma once
#include "../../core/progress.h"
#include "../../core/scene.h"

namespace cachesmith {

inline void noteEntryLength(uint8_t length) {
  if (length != tallies.attempt.entryLength) scene::touch();
  tallies.attempt.entryLength = length;
}

}  // namespace cachesmith
