// Passes events on to the extras that a design has, such as its time limits.
#pragma once
#include "design.h"

namespace cachesmith {
namespace extras {

void tell(const Stored<const Extra*>& ifAny, Event event);

void tellListeners(Event event);

// That of the box, and that of the present stage.
void tellTimeLimits(Event event);

}  // namespace extras
}  // namespace cachesmith
