#include "frames.h"

#include <util/crc16.h>

#include "../board/uart.h"

namespace cachesmith {

const uint8_t END = 0xC0, ESCAPE = 0xDB, FLIP = 0x20;
const uint8_t CRC_BYTES = 2;

static uint16_t crcOf(const Frame& frame) {
  uint16_t crc = 0xFFFF;
  for (uint8_t index = 0; index < frame.length; index++) crc = _crc_ccitt_update(crc, frame.bytes[index]);
  return crc;
}

void Frame::add(uint32_t number, uint8_t width) {
  for (; width > 0; width--, number >>= 8) bytes[length++] = number;
}

uint32_t Frame::numberAt(uint8_t offset, uint8_t width) const {
  uint32_t number = 0;
  while (width-- > 0) number = number << 8 | bytes[offset + width];
  return number;
}

bool Frame::send() {
  add(crcOf(*this), CRC_BYTES);
  if (uart::roomToWrite() < 2 * length + 2) return false;
  uart::write(END);  // ends whatever noise came before
  for (uint8_t index = 0; index < length; index++) {
    uint8_t data = bytes[index];
    bool isSpecial = data == END || data == ESCAPE;
    if (isSpecial) uart::write(ESCAPE);
    uart::write(isSpecial ? data ^ FLIP : data);
  }
  uart::write(END);
  return true;
}

const Frame* receiveFrame() {
  static Frame frame;
  static uint8_t received;  // one more than fits means that it is too long
  static bool isEscaped;

  for (int16_t data; (data = uart::read()) >= 0;) {
    if (data == END) {
      frame.length = received;
      received = 0;
      isEscaped = false;
      if (frame.length <= CRC_BYTES || frame.length > LONGEST_FRAME || crcOf(frame) != 0) continue;
      frame.length -= CRC_BYTES;
      return &frame;
    }
    if (isEscaped) data ^= FLIP;
    isEscaped = !isEscaped && data == ESCAPE;
    if (isEscaped || received > LONGEST_FRAME) continue;
    if (received < LONGEST_FRAME) frame.bytes[received] = data;
    received++;
  }
  return nullptr;
}

}  // namespace cachesmith
