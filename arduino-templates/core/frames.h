// Packets on the serial port: each lies between two END bytes and closes with a CRC-16.
// Inside one, a byte after ESCAPE has one bit flipped, so END never appears there.
#pragma once
#include "protocol.h"

namespace cachesmith {

class Frame {
 public:
  uint8_t bytes[LONGEST_FRAME];
  uint8_t length = 0;

  // Numbers go lowest byte first.
  void add(uint32_t number, uint8_t width = 1);
  uint32_t numberAt(uint8_t offset, uint8_t width) const;

  // Returns false, and sends nothing, if the port has no room for it just now.
  bool send();
};

// The next whole and undamaged frame, without its CRC, or null. It is good until the next call.
const Frame* receiveFrame();

}  // namespace cachesmith
