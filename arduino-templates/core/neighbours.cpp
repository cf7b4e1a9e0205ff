#include "neighbours.h"

namespace cachesmith {

Neighbours neighbours;

}  // namespace cachesmith
