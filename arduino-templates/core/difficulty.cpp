#include "difficulty.h"

#include "design.h"
#include "play-log.h"
#include "progress.h"
#include "stages.h"

namespace cachesmith {
namespace difficulty {

// Null until it is due.
static const Easier* dueEasier() {
  const Easier* easier = stages::at(progress.stage).easier;
  return easier && playLog::standing().failures >= easier->afterFailures ? easier : nullptr;
}

Millis time(Millis ms) {
  const Easier* easier = dueEasier();
  return easier && ms != FOREVER ? ms + ms * easier->moreTimePercent / 100 : ms;
}

uint32_t levels(uint32_t count) {
  const Easier* easier = dueEasier();
  if (!easier || count == FOREVER) return count;
  uint8_t fewer = easier->fewerLevels;
  return count > fewer ? count - fewer : 1;
}

bool allowsMistakes(uint8_t count) {
  const Easier* easier = dueEasier();
  uint8_t forgiven = easier ? uint8_t(easier->moreMistakes) : 0;
  if (count <= forgiven) return true;
  count -= forgiven;
  return stages::at(progress.stage).mistakesAllowed >= count;
}

}  // namespace difficulty
}  // namespace cachesmith
