#include "difficulty.h"

#include "design.h"
#include "progress.h"

namespace cachesmith {

uint32_t difficulty::adjusted(uint32_t number, Quantity quantity) {
  const Difficulty* easier = design.stages[progress.stage].easier;  // with no call, `number` can stay where it is
  return easier ? easier->code->adjust(number, quantity, *easier) : number;
}

}  // namespace cachesmith
