// The digital pins, by Arduino's numbers: D0 to D13 are 0 to 13, and A0 to A5 are 14 to 19.
#pragma once
#include <stdint.h>

namespace cachesmith {
namespace pins {

const uint8_t COUNT = 20;
const uint8_t RECEIVE = 0;
const uint8_t ON_BOARD_LED = 13;

void makeInput(uint8_t pin, bool pullUp);
void makeOutput(uint8_t pin, bool high);
void write(uint8_t pin, bool high);
bool read(uint8_t pin);

}  // namespace pins
}  // namespace cachesmith
