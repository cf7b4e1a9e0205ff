#include "difficulty.h"

#include "stages.h"

namespace cachesmith {

uint32_t difficulty::adjusted(uint32_t number, Quantity quantity) {
  const Difficulty* easier = stages::current().easier;
  return easier ? easier->code->adjust(number, quantity, *easier) : number;
}

}  // namespace cachesmith
