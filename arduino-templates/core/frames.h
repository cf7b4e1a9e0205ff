// Packets on the serial port: each lies between two FRAME_END bytes and closes with a CRC-16.
// Inside one, a byte after FRAME_ESCAPE has one bit flipped, so FRAME_END never appears there.
#pragma once
#include "../board/uart.h"
#include "protocol.h"

namespace cachesmith {
namespace frames {

const uint8_t SHORT_FRAME = 5 + FRAME_CRC_BYTES;

// Past its end, a frame reads as zeros.
struct Frame {
  uint8_t bytes[LONGEST_FRAME];
  uint8_t length;
  uint16_t crc;

  template <typename Field> __attribute__((always_inline)) const Field& at(uint8_t offset) const {
    static_assert(alignof(Field) == 1, "A field may begin at any byte of a frame.");
    return *reinterpret_cast<const Field*>(bytes + offset);
  }
};

// The next whole and undamaged frame, without its CRC, or null. It is good until the next call.
const Frame* receive();

// For a frame of up to five bytes, or for the longest one, however many of them need an escape.
inline __attribute__((always_inline)) bool hasRoomForShort() { return uart::roomToWrite() >= 2 * SHORT_FRAME + 2; }
inline __attribute__((always_inline)) bool hasRoomForLongest() { return uart::roomToWrite() >= 2 * LONGEST_FRAME + 2; }

// A frame goes out as it is written, so see first that there is room.
void begin(Report report);
void add(uint8_t byte);
void addBytes(const void* bytes, uint8_t count);
void end();

// Adds one of the structs of protocol.h. A short one goes straight from the registers, which takes less flash.
template <typename Fields> inline __attribute__((always_inline)) void addFields(const Fields& fields) {
  const uint8_t* bytes = reinterpret_cast<const uint8_t*>(&fields);
  if (sizeof fields > 4) return addBytes(bytes, sizeof fields);
  add(bytes[0]);
  if (sizeof fields > 1) add(bytes[1]);
  if (sizeof fields > 2) add(bytes[2]);
  if (sizeof fields > 3) add(bytes[3]);
}

}  // namespace frames
}  // namespace cachesmith
