// Works one part at a time for the studio, while the game stands aside.
#pragma once
#include "protocol.h"

namespace cachesmith {
namespace wiringTest {

// A lamp takes a colour, a voice a pitch, a lock an angle or NONE to open it. Returns false if there is no such part.
bool set(Probe probe, uint8_t number, uint32_t value);

// Everything goes dark, and every lock back to locked.
void end();

void paint();

}  // namespace wiringTest
}  // namespace cachesmith
