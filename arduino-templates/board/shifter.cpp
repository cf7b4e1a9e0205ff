#include "shifter.h"

#include <util/delay.h>

#include "pins.h"

namespace cachesmith {

Shifter::Shifter(uint8_t dataPin, uint8_t clockPin)
    : data(pins::registersOf(dataPin)),
      clock(pins::registersOf(clockPin)),
      dataMask(pins::maskOf(dataPin)),
      clockMask(pins::maskOf(clockPin)) {}

// Toggling takes one write, so interrupts can stay on. The TM1638 wants each half of the clock to last 400 ns.
void Shifter::writeLowBitFirst(uint8_t bits) const {
  const Shifter pins = *this;  // a copy stays in the processor's registers
  for (uint8_t left = 8; left > 0; left--, bits >>= 1) {
    *pins.clock = pins.clockMask;
    if (bool(pins.data[2] & pins.dataMask) != bool(bits & 1)) *pins.data = pins.dataMask;
    _delay_us(0.125);
    *pins.clock = pins.clockMask;
    _delay_us(0.125);
  }
}

void Shifter::writeHighBitFirst(uint8_t bits) const {
  uint8_t reversed = 0;
  for (uint8_t left = 8; left > 0; left--, bits >>= 1) reversed = reversed << 1 | (bits & 1);
  writeLowBitFirst(reversed);
}

// The other side sets a bit as the clock falls. Only a pull-up resistor makes it high, which takes a while.
// Without that wait, the loop's own work still keeps the clock low for over 400 ns.
uint8_t Shifter::readLowBitFirst(uint8_t mayRise) const {
  const Shifter pins = *this;
  uint8_t bits = 0;
  for (uint8_t left = 8; left > 0; left--, mayRise >>= 1) {
    *pins.clock = pins.clockMask;
    if (mayRise & 1) _delay_us(2);
    bits >>= 1;
    if (*pins.data & pins.dataMask) bits |= 0x80;
    *pins.clock = pins.clockMask;
    _delay_us(0.125);
  }
  return bits;
}

}  // namespace cachesmith
