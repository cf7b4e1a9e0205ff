#include "pin-changes.h"

#include <avr/interrupt.h>

#include "pins.h"

namespace cachesmith {
namespace pinChanges {

volatile bool isStirred;
Edges* volatile edges;

// As short as can be, since a servo's pulse waits for it.
ISR(PCINT0_vect) {
  Edges* line = edges;
  uint8_t level = line && (*line->levels & line->mask);
  if (line && level != line->level) {
    line->level = level;
    line->times[line->putCount++ % Edges::SIZE] = TCNT1 << 1 | level;
  } else {
    isStirred = true;
  }
}
ISR(PCINT1_vect, ISR_ALIASOF(PCINT0_vect));
ISR(PCINT2_vect, ISR_ALIASOF(PCINT0_vect));

void watch(uint8_t pin, bool isWanted) {
  volatile uint8_t& watched = (&PCMSK0)[pins::portOf(pin)];
  watched = isWanted ? watched | pins::maskOf(pin) : watched & ~pins::maskOf(pin);
}

}  // namespace pinChanges
}  // namespace cachesmith
