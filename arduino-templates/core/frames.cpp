#include "frames.h"

#include "../board/checksum.h"

namespace cachesmith {
namespace frames {

static Checksum sent;

// The CRC is sent inverted, or a stray zero byte after it would pass too.
static uint16_t crcOf(const Checksum& sum) { return ~sum.value; }

void begin(Report report) {
  uart::write(FRAME_END);  // ends whatever noise came before
  sent = Checksum();
  add(uint8_t(report));
}

void add(uint8_t byte) {
  sent.add(byte);
  if (byte == FRAME_END || byte == FRAME_ESCAPE) {
    uart::write(FRAME_ESCAPE);
    byte ^= FRAME_FLIP;
  }
  uart::write(byte);
}

void addBytes(const void* bytes, uint8_t count) {
  for (const uint8_t* at = static_cast<const uint8_t*>(bytes); count > 0; count--) add(*at++);
}

void end() {
  uint16_t crc = crcOf(sent);
  add(crc);
  add(crc >> 8);
  uart::write(FRAME_END);
}

// Takes the CRC off the bytes that have come, and returns whether it fits them.
static bool __attribute__((noinline)) unwrap(Frame& frame, uint8_t received) {
  if (received <= FRAME_CRC_BYTES || received > LONGEST_FRAME) return false;
  uint8_t length = frame.length = received - FRAME_CRC_BYTES;
  Checksum sum;
  sum.add(frame.bytes, length);
  bool isWhole = (frame.crc = frame.at<Unaligned<uint16_t>>(length)) == crcOf(sum);
  for (uint8_t* byte = frame.bytes + length; byte != frame.bytes + LONGEST_FRAME; byte++) *byte = 0;
  return isWhole;
}

const Frame* receive() {
  static Frame frame;
  static uint8_t received;  // one more than fits means that it is too long
  static bool isEscaped;

  for (int16_t data; (data = uart::read()) >= 0;) {
    uint8_t byte = data, place = received;
    if (byte == FRAME_END) {
      received = 0;
      isEscaped = false;
      if (unwrap(frame, place)) return &frame;
    } else if (byte == FRAME_ESCAPE && !isEscaped) {
      isEscaped = true;
    } else {
      if (isEscaped) byte ^= FRAME_FLIP;
      isEscaped = false;
      if (place < LONGEST_FRAME) frame.bytes[place] = byte;
      if (place <= LONGEST_FRAME) received = place + 1;
    }
  }
  return nullptr;
}

}  // namespace frames
}  // namespace cachesmith
