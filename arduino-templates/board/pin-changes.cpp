#include "pin-changes.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

#include "pin-interrupt.h"
#include "ports.h"

namespace cachesmith {
namespace pinChanges {

volatile bool hasAnyChanged;
SerialLine* volatile serialLine;

// Takes 73 us. A bit lasts 139 cycles, and each is read a third of the way in, since the interrupt can only be late.
static inline uint8_t __attribute__((always_inline)) readFastByte(volatile uint8_t* levels, uint8_t mask) {
  uint8_t bits = 0x80, count = 32;  // the 1 falls out of `bits` as the eighth comes in
  asm volatile(
      "1: dec %[count] \n"
      "   brne 1b \n"
      "   ld __tmp_reg__, %a[levels] \n"
      "   and __tmp_reg__, %[mask] \n"
      "   cp __zero_reg__, __tmp_reg__ \n"
      "   ror %[bits] \n"
      "   ldi %[count], 44 \n"
      "   brcc 1b \n"
      : [bits] "+r"(bits), [count] "+d"(count)
      : [levels] "e"(levels), [mask] "r"(mask));
  return bits;
}

struct Port {
  uint8_t levels, changed;
};
static volatile Port ports[3];

static inline void __attribute__((always_inline)) noteLevels(volatile Port& port, uint8_t levels) {
  port.changed |= port.levels ^ levels;
  port.levels = levels;
}

// As short as can be, since a servo's pulse waits for it.
ISR(PCINT0_vect) {
  SerialLine* line = serialLine;
  uint8_t level = line && (*line->levels & line->mask);
  if (!line || level == line->level) {
    hasAnyChanged = true;
    noteLevels(ports[0], PINB);
    noteLevels(ports[1], PINC);
    noteLevels(ports[2], PIND);
    return;
  }
  line->level = level;
  uint8_t news;
  if (line->isFast) {
    bool isServoDriven = TIMSK1 & _BV(OCIE1A);
    if (level || isServoDriven || SerialLine::after(line->putAt) == line->takeAt) return;
    news = readFastByte(line->levels, line->mask);
    PCIFR = _BV(PCIF0) | _BV(PCIF1) | _BV(PCIF2);
    line->level = news >> 7;
  } else {
    news = line->timeEdge();
  }
  line->put(news);
}
ISR(PCINT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(PCINT2_vect, ISR_ALIASOF(PCINT0_vect));

void watch(uint8_t pin, bool isWanted) {
  volatile uint8_t& watched = (&PCMSK0)[pins::portOf(pin)];
  watched = isWanted ? watched | pins::maskOf(pin) : watched & ~pins::maskOf(pin);
}

bool takeChange(uint8_t pin) {
  volatile uint8_t& changed = ports[pins::portOf(pin)].changed;
  uint8_t mask = pins::maskOf(pin);
  if (!(changed & mask)) return false;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) { changed &= ~mask; }
  return true;
}

}  // namespace pinChanges
}  // namespace cachesmith
