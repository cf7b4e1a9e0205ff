// The life of a box: power on, waiting, the stages, the reward, and waiting again.
#pragma once
#include "protocol.h"

namespace cachesmith {

struct Progress {
  Phase phase;
  uint8_t stage;
  uint8_t level;  // the puzzle moves this on
};

extern Progress progress;

namespace life {

void begin();
void update(bool hasHostSpoken);
void paint();

}  // namespace life
}  // namespace cachesmith
