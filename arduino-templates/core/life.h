// The life of a box: power on, waiting, the stages, the reward, and waiting again.
#pragma once
#include "progress.h"

namespace cachesmith {
namespace life {

void begin();
void update(bool hasHostSpoken);
void paint();

}  // namespace life
}  // namespace cachesmith
