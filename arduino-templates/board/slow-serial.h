// Receives 9600 baud on any pin, without ever holding up other interrupts.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace slowSerial {

void listen(uint8_t pin, bool isWanted);

// The next byte, or -1. A byte is known only when the one after it begins.
int16_t read();

}  // namespace slowSerial
}  // namespace cachesmith
