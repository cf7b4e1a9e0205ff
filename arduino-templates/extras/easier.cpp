// Makes a stage easier once finders have failed often enough.
#include "../core/difficulty.h"
#include "../core/play-log.h"

namespace cachesmith {

static uint32_t adjust(uint32_t number, difficulty::Quantity quantity, const Difficulty& difficulty) {
  const Easier& easier = difficulty.easier;
  if (number == FOREVER || playLog::standing().failures < easier.afterFailures) return number;
  if (quantity == difficulty::Time) return number + number * easier.moreTimePercent / 100;
  if (quantity == difficulty::Mistakes) return number + easier.moreMistakes;
  uint8_t fewer = easier.fewerLevels;
  return number > fewer ? number - fewer : 1;
}

const DifficultyCode easierDifficulty PROGMEM = {adjust};

}  // namespace cachesmith
