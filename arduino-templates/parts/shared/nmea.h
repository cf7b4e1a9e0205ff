// Reads the two sentences of NMEA 0183 that tell a position:
//   $GPRMC,123519.00,A,4956.03100,N,00838.56400,E,0.0,,010125,,,A*hh
//   $GPGGA,123519.00,4956.03100,N,00838.56400,E,1,08,1.01,120.0,M,47.0,M,,*hh
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace nmea {

const uint8_t NOT_GIVEN = 255;

struct Sentence {
  bool isGga;
  bool hasFix;                  // from satellites, and not reckoned, typed in or simulated
  int32_t latitude, longitude;  // in millionths of a degree, north and east
  // Only GGA gives these. The HDOP says how badly the satellites stand: 1 is ideal.
  uint8_t satellites, hdopTenths;
};

// Returns the sentence that this character completes, if its checksum is right.
const Sentence* take(char character);

// Drops the one that is under way.
void forget();

}  // namespace nmea
}  // namespace cachesmith
