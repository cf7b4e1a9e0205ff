// Works one part at a time for the studio, while the game stands aside.
#pragma once
#include "protocol.h"
#include "unaligned.h"

namespace cachesmith {
namespace wiringTest {

// As the link brings it. A lamp takes a colour, a voice a pitch, and a lock an angle or NONE to open it.
struct Request {
  Probe probe;
  uint8_t number;
  Unaligned<uint32_t> value;
};

// Returns false if there is no such part.
bool set(const Request& request);

// Everything goes dark, and every lock back to locked.
void end();

void paint();

}  // namespace wiringTest
}  // namespace cachesmith
