// How far the finder has got. Screens and the studio are told from here.
#pragma once
#include "protocol.h"

namespace cachesmith {

struct Progress {
  Phase phase;
  uint8_t stage;
  uint16_t level;  // from 0; the puzzle moves this on
};

// What a puzzle counts, for texts to show.
struct Tally {
  uint16_t moves;
  uint8_t par, hint, size;
};

extern Progress progress;
extern Tally tally;

}  // namespace cachesmith
