// Packets on the serial port: each lies between two END bytes and closes with a CRC-16.
// Inside one, a byte after ESCAPE has one bit flipped, so END never appears there.
#pragma once
#include "protocol.h"

namespace cachesmith {

class Frame {
 public:
  uint8_t bytes[LONGEST_FRAME];
  uint8_t length;

  // Numbers go lowest byte first.
  void add(uint32_t number, uint8_t width = 1);
  // Past the end, a frame reads as zeros.
  uint32_t numberAt(uint8_t offset, uint8_t width) const;
  uint16_t crc() const;

  // Returns false, and sends nothing, if the port has no room for it just now.
  bool send() const;
};

// For the longest one, however many of its bytes need an escape.
bool hasRoomForFrame();

// The next whole and undamaged frame, without its CRC, or null. It is good until the next call.
const Frame* receiveFrame();

}  // namespace cachesmith
