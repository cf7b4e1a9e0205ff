// Works one part at a time for the studio, while the game stands aside.
#pragma once
#include "protocol.h"

namespace cachesmith {
namespace wiringTest {

// Returns false if there is no such part.
bool set(const PartTest& request);

// Everything goes dark, and every lock back to locked.
void end();

void paint();

}  // namespace wiringTest
}  // namespace cachesmith
