#include "ring-state.h"

namespace cachesmith {

RingState ringState;

}  // namespace cachesmith
