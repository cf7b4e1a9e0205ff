#include "ease.h"

#include "design.h"
#include "play-log.h"
#include "progress.h"

namespace cachesmith {
namespace ease {

static const Easier* easierFor(uint32_t amount) {
  const Easier* easier = design.stages[progress.stage].easier;
  return easier && amount != FOREVER && playLog::standing().failures >= easier->afterFailures ? easier : nullptr;
}

Millis time(Millis ms) {
  const Easier* easier = easierFor(ms);
  return easier ? ms + ms * easier->moreTimePercent / 100 : ms;
}

uint32_t levels(uint32_t count) {
  const Easier* easier = easierFor(count);
  if (!easier) return count;
  return count > easier->fewerLevels ? count - easier->fewerLevels : 1;
}

uint32_t mistakes(uint32_t allowed) {
  const Easier* easier = easierFor(allowed);
  return easier ? allowed + easier->moreMistakes : allowed;
}

}  // namespace ease
}  // namespace cachesmith
