// Tells a studio that is listening what happens in the game, and on request all that the finder sees.
#pragma once
#include "frames.h"

namespace cachesmith {
namespace reports {

void addProgress(Frame& frame);

// Turns the reports of the whole scene on or off.
void watch(bool isWanted);

// Call once a tick, before the keys' news is over.
void update(bool isHostThere, bool wasRepainted);

}  // namespace reports
}  // namespace cachesmith
