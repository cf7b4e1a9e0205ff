#include "pixel-pulses.h"

#include <avr/interrupt.h>

#include "pins.h"

namespace cachesmith {
namespace pixelPulses {

// A pixel takes 32 us with interrupts off, and those that waited meanwhile need some more. In counts of 4 us.
const uint8_t CLEARANCE = 16;

static bool isServoEdgeNear() {
  bool isDue = TIFR1 & _BV(OCF1A);
  return (TIMSK1 & _BV(OCIE1A)) && (isDue || uint16_t(OCR1A - TCNT1) < CLEARANCE);
}

// Each write toggles the pin. A 0 is high for 6 cycles (0.38 us), a 1 for 13 (0.81 us), of 21 in all.
static inline void __attribute__((always_inline)) sendByte(volatile uint8_t* toggle, uint8_t mask, uint8_t bits) {
  uint8_t left = 8;
  asm volatile(
      "1: st %a[toggle], %[mask] \n"
      "   nop \n nop \n nop \n"
      "   sbrs %[bits], 7 \n"
      "   st %a[toggle], %[mask] \n"
      "   nop \n nop \n nop \n nop \n nop \n"
      "   sbrc %[bits], 7 \n"
      "   st %a[toggle], %[mask] \n"
      "   nop \n nop \n"
      "   lsl %[bits] \n"
      "   dec %[left] \n"
      "   brne 1b \n"
      : [bits] "+r"(bits), [left] "+r"(left)
      : [toggle] "e"(toggle), [mask] "r"(mask));
}

void send(uint8_t pin, uint8_t green, uint8_t red, uint8_t blue) {
  volatile uint8_t* toggle = pins::registersOf(pin);
  uint8_t mask = pins::maskOf(pin);
  cli();
  while (isServoEdgeNear()) {
    sei();
    asm volatile("nop \n nop");  // an interrupt comes only after the instruction that follows sei
    cli();
  }
  sendByte(toggle, mask, green);
  sendByte(toggle, mask, red);
  sendByte(toggle, mask, blue);
  sei();
}

}  // namespace pixelPulses
}  // namespace cachesmith
