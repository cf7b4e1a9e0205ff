// The digital pins, by Arduino's numbers: D0 to D13 are 0 to 13, and A0 to A5 are 14 to 19.
#pragma once
#include <avr/io.h>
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

// For the board layer alone. The registers of ports B, C and D follow one another in threes:
// PIN (a write to it toggles), DDR and PORT.
inline uint8_t portOf(uint8_t pin) { return pin < 8 ? 2 : pin < 14 ? 0 : 1; }
inline volatile uint8_t* registersOf(uint8_t pin) { return pin < 8 ? &PIND : pin < 14 ? &PINB : &PINC; }
uint8_t maskOf(uint8_t pin);

}  // namespace pins
}  // namespace cachesmith
