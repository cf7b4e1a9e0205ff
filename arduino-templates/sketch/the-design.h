// Gives the engine the design that the sketch has written.
#pragma once
#include "../spares.h"
#include "stored-records.h"

namespace box {
namespace making {

struct TheDesign {
  static constexpr Box get() { return box::design; }
};

}  // namespace making
}  // namespace box

namespace cachesmith {
constexpr Box design PROGMEM = ::box::making::Store<::box::Box, ::box::making::TheDesign>::record();
}
