// The present stage's numbers, as they stand once it has been made easier for finders who keep failing.
#pragma once
#include "records.h"

namespace cachesmith {
namespace difficulty {

enum Quantity : uint8_t { Time, Levels, Mistakes };

// Leaves FOREVER as it is.
uint32_t adjusted(uint32_t number, Quantity quantity);

inline Millis time(Millis ms) { return adjusted(ms, Time); }
inline uint32_t levels(uint32_t count) { return adjusted(count, Levels); }
inline uint32_t mistakes(uint32_t allowed) { return adjusted(allowed, Mistakes); }

}  // namespace difficulty

struct DifficultyCode {
  Stored<uint32_t (*)(uint32_t number, difficulty::Quantity, const Difficulty&)> adjust;
};

}  // namespace cachesmith
