#include "levels.h"

#include "../../core/difficulty.h"
#include "../../core/progress.h"

namespace cachesmith {
namespace levels {

Millis shrunk(const Tunable<Millis>& first, const Tunable<Millis>& step, const Tunable<Millis>& least) {
  Millis less = step * progress.level;
  Millis firstMs = first;
  Millis ms = firstMs > less ? firstMs - less : 0, leastMs = least;
  return ms > leastMs ? ms : leastMs;
}

bool finish(uint32_t count) {
  uint32_t needed = difficulty::levels(count);
  return ++progress.level >= needed;
}

}  // namespace levels
}  // namespace cachesmith
