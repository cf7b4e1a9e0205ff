// Where the box is. A GPS and a puzzle meet here, so that neither needs the other's code.
#pragma once
#include <stdint.h>

namespace cachesmith {

struct Position {
  int32_t latitude, longitude;  // in millionths of a degree, north and east
  bool isNew;                   // set at each fix
};

extern Position position;

// In metres, on the WGS 84 ellipsoid.
uint32_t distanceTo(int32_t latitude, int32_t longitude);

}  // namespace cachesmith
