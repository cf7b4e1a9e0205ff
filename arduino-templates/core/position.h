// Where the box is. A GPS and a puzzle meet here, so that neither needs the other's code.
#pragma once
#include "protocol.h"

namespace cachesmith {

struct Position {
  int32_t latitude, longitude;  // of the last fix, in millionths of a degree north and east
  FixQuality quality;
  bool isNew;     // set whenever the GPS has spoken, with a fix or without
  bool isWanted;  // the GPS is listened to only while this is set in every tick
};

extern Position position;

// In metres, on the WGS 84 ellipsoid.
uint32_t distanceTo(int32_t latitude, int32_t longitude);

}  // namespace cachesmith
