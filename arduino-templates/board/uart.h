// The serial port behind the USB socket, at 115200 baud. Nothing here waits.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace uart {

void begin();

bool canRead();

// The next byte, or -1 if there is none.
int16_t read();

uint8_t roomToWrite();

// Only when there is room.
void write(uint8_t data);

}  // namespace uart
}  // namespace cachesmith
