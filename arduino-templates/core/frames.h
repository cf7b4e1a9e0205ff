// Packets on the serial port: each lies between two END bytes and closes with a CRC-16.
// Inside one, a byte after ESCAPE has one bit flipped, so END never appears there.
#pragma once
#include "../board/uart.h"
#include "protocol.h"
#include "unaligned.h"

namespace cachesmith {
namespace frames {

const uint8_t CRC_BYTES = 2, SHORT_FRAME = 5 + CRC_BYTES;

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

// A frame goes out as it is written, so see first that there is room. Numbers go lowest byte first.
void begin(Report report);
void add(uint8_t byte);
void addWord(uint16_t number);
void addBytes(const void* bytes, uint8_t count);
void end();

}  // namespace frames
}  // namespace cachesmith
